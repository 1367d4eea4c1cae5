"""WebKit and Firefox under Selenium, each with a page the size of a phone's."""

import os
import shutil
from pathlib import Path

from selenium import webdriver

WIDTH, HEIGHT = 360, 740
# The toolbar of WebKitGTK's browser would otherwise hold its window open at 447 px.
SLIM_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0; }"


class WebKit(webdriver.WebKitGTK):
    def __init__(self, folder: Path):
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0" / "gtk.css").write_text(SLIM_TOOLBAR)
        settings = os.environ | {
            "XDG_CONFIG_HOME": str(folder),
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=settings)
        super().__init__(options=webdriver.WebKitGTKOptions(), service=service)

    def fit_to_phone(self):
        toolbar = self.get_window_size()["height"] - self.execute_script("return innerHeight")
        self.set_window_size(WIDTH, HEIGHT + toolbar)


class Firefox(webdriver.Firefox):
    def __init__(self, folder: Path):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox")
        options.add_argument("--headless")
        options.enable_bidi = True
        service = webdriver.FirefoxService(
            shutil.which("geckodriver"), service_args=["--profile-root", str(folder)]
        )
        super().__init__(options=options, service=service)

    def fit_to_phone(self):
        size = {"width": WIDTH, "height": HEIGHT}
        self.browsing_context.set_viewport(context=self.current_window_handle, viewport=size)


ENGINES = {"webkit": WebKit, "firefox": Firefox}
