"""What it takes to run the app on a machine: its folder, its database and its web server."""
