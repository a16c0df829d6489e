"""The few shapes that every dialog takes. A page is no widget, so it opens within a frame."""
