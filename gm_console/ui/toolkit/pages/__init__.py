"""The few shapes that a dialog can take, such as menu and form. A page is not a widget, so it opens within a frame."""
