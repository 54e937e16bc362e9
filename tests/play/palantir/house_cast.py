"""The pages of house rules, filled in as a browser would."""

from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile

from palantir.campaigns import acts
from palantir.campaigns.ids import new_id
from palantir.rules.palantir.homebrew import key_of
from tests.play.cast import Evening


class Form(HTMLParser):
    """What a page's first form sends if nothing is touched."""

    def __init__(self, response):
        super().__init__()
        self.fields, self.open, self.forms = {}, None, 0
        self.feed(response.text.partition("<main")[2])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.forms += tag == "form"
        if self.forms != 1:
            return
        if tag in ("select", "textarea"):
            self.open = tag, given["name"]
        elif tag == "option" and self.open:
            if "selected" in given or self.open[1] not in self.fields:
                self.fields[self.open[1]] = given["value"]
        elif tag == "input" and given.get("type") != "checkbox":
            self.fields[given["name"]] = given.get("value", "")
        elif tag == "input" and "checked" in given:
            self.fields.setdefault(given["name"], []).append(given.get("value", "on"))

    def handle_data(self, text):
        if self.open and self.open[0] == "textarea":
            self.fields[self.open[1]] = text.removeprefix("\n")

    def handle_endtag(self, tag):
        if self.open and tag == self.open[0]:
            self.open = None


class Workbench(Evening):
    def open(self, page, *rest):
        """A form as the GM finds it: call it with what they type. None unticks a box."""
        response = self.look(self.gwen, f"palantir:{page}", *rest)
        assert response.status_code == 200

        def send(**typed):
            fields = {k: v for k, v in (Form(response).fields | typed).items() if v is not None}
            return self.browser(self.gwen).post(response.request["PATH_INFO"], fields)

        return send

    def write(self, chapter, **typed):
        typed = {name.replace("__", "-"): value for name, value in typed.items()}
        return self.open("new_rule", chapter)(**typed)

    def edit(self, chapter, name):
        return self.open("edit_rule", chapter, key_of(name))

    def order(self, rule):
        acts.perform(seat=self.gwen, key=new_id(), order=rule)

    def pack(self):
        return self.look(self.gwen, "palantir:export_pack").content

    def take(self, data, **typed):
        return self.open("import_pack")(file=SimpleUploadedFile("pack.json", data), **typed)
