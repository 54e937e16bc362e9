"""PIOGRE, in its core and its full edition. `service.step` is the way in."""
