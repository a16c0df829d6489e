"""The kinds of page that dialogs are made of, such as menus and forms.

A page is not a widget and needs no mounting, so it appears in the next frame that is drawn.
"""
