"""The editor's New and File menus."""

from tests.browser.driving import click, stage


def open_menu(page, name):
    stage(page).get_by_role("button", name=name, exact=True).click()


def start(page, name):
    open_menu(page, "New")
    click(page, name)


def pick(page, name):
    open_menu(page, "New")
    stage(page).get_by_label("Gallery").select_option(f"from={name}")


def open_file(page, file):
    open_menu(page, "File")
    stage(page).get_by_label("Open file").set_input_files(file)


def save_file(page):
    open_menu(page, "File")
    click(page, "Save file")
