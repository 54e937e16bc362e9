"""Who may use each route. A route that is not listed here fails `tests/test_access.py`."""

GM = {"gm"}
PLAYER = {"owner"}  # of the hero in the address
OWNER = {"gm", "owner"}
TABLE = {"gm", "owner", "other player"}
SIGNED_IN = TABLE | {"stranger", "removed player"}
ANYONE = SIGNED_IN | {"anonymous"}
# These need a campaign in another state, and have tests of their own.
NOBODY = set()


def each(who, routes):
    return dict.fromkeys(routes.split(), who)


# Routes with no campaign's id. Those with a token are open to whoever holds it.
OUTSIDE = {
    **each(ANYONE, "healthz landing manifest demo odds rules set_language"),
    **each(ANYONE, "account sign_in sign_out deleted new_campaign import_campaign"),
    **each(ANYONE, "new_solo_hero new_hero hero_step roll_hero paper_hero"),
    **each(ANYONE, "import_solo_hero blank_sheet"),
    **each(ANYONE, "join ask_for_seat paste_recovery recover table_screen table_picture"),
    **each(ANYONE, "shared_hero shared_picture"),
    **each(SIGNED_IN, "your_data download_data"),
}

INSIDE = {
    # Seats
    **each(TABLE, "my_seat await_seat"),
    **each(OWNER, "remove_seat"),
    **each(GM, "seats other_seat make_gm unmake_gm recovery_link approve_request decline_request"),
    **each(GM, "renew_invitation revoke_invitation make_table_link revoke_table_link"),
    # Play
    **each(TABLE, "campaign fight journal export_journal recaps sheet bag campaign_rules"),
    **each(GM, "more improvise initiative_sheet"),
    # Heroes
    **each(TABLE, "new_hero hero_step roll_hero paper_hero import_hero bring_hero"),
    **each(TABLE, "story picture avatar print_hero"),
    **each(OWNER, "hero_portrait export_hero share_hero copy_hero forget_bond"),
    **each(OWNER, "delete_hero deleted_hero"),
    **each(PLAYER, "take_out_hero"),
    **each(NOBODY, "join_table"),
    # Notes. The one in the address is the GM's, and has been shown to the table.
    **each(TABLE, "notes new_note note write_note note_picture put_away_note session_zero"),
    **each(GM, "delete_note show_note take_back_note write_session_zero allow_theme"),
    # What the GM prepares
    **each(GM, "bestiary new_creature creature delete_creature ability_fields ability_words"),
    **each(GM, "encounters new_fight encounter pickable_creatures forecast reinforce"),
    **each(GM, "start_encounter copy_encounter delete_encounter"),
    **each(GM, "tables new_table random_table edit_table delete_table"),
    **each(GM, "import_tables export_tables table_as_json table_as_csv"),
    # Each game's own pages
    **each(GM, "palantir:options palantir:prices palantir:export_pack palantir:import_pack"),
    **each(GM, "palantir:new_rule palantir:edit_rule palantir:remove_rule"),
    **each(TABLE, "kids:magic"),
    **each(GM, "kids:options piogre:options"),
    # The campaign as a whole
    **each(GM, "keep_campaign export_campaign delete_campaign"),
    **each(NOBODY, "deleted_campaign"),
}
