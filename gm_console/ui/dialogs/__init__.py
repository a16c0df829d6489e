"""Every dialog. A file that has keys lists them in `ACTIONS`, and `registry.py` joins the lists."""
