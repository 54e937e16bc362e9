from palantir.campaigns.dialogs import Context, Dialogs
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir.play import Play

__all__ = ["Context", "dialog"]

dialog: Dialogs[[Viewpoint, Play, str]] = Dialogs("palantir/dialogs")
