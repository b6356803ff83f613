"""Builds the Python package: the library by CMake, then the module that holds it.

Copies of GMP, libcsv and utf8proc go beside it if their licences are at hand to go with them, as on
Debian and Ubuntu. Elsewhere it uses the system's own.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGES = {"gmp": "libgmp-dev", "csv": "libcsv-dev", "utf8proc": "libutf8proc-dev"}
COPYRIGHTS = {name: Path("/usr/share/doc", name, "copyright") for name in PACKAGES.values()}
LICENCES = {
    name: Path("/usr/share/common-licenses", name) for name in ("LGPL-2.1", "LGPL-3", "GPL-3")
}

NOTICE = """\
This folder holds GMP, libcsv and utf8proc as shared libraries. Apart from their names, they are
those of the packages below, whose sources their distribution gives. GMP and libcsv are used under
the GNU Lesser General Public License. To use your own versions, put them in place of these files.
"""


def run(*command: object, folder: Path = Path()) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def build_library(folder: Path) -> list[Path]:
    """Returns the shared libraries that it needs."""
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1
    run("cmake", "-S", ".", "-B", folder)
    run("cmake", "--build", folder, "--target", "dicepick_core", "--parallel", jobs)
    found = dict(re.findall(r"^(\w+)_LIBRARY:\w+=(.*)", run("cmake", "-N", "-L", folder), re.M))
    return [Path(found[name]) for name in PACKAGES]


def notices() -> str:
    def section(title: str, file: Path) -> str:
        return f"\n\n======== {title} ========\n\n{file.read_text(encoding='utf-8')}"

    sections = [
        section(run("dpkg-query", "--show", name).strip(), file)
        for name, file in COPYRIGHTS.items()
    ]
    return NOTICE + "".join(sections) + "".join(map(section, LICENCES, LICENCES.values()))


def bundle(library: Path, folder: Path) -> Path:
    """Under a name of its own if it can be, so that it never stands in for another module's."""
    soname = ".".join(library.resolve().name.split(".")[:3])
    copy = folder / (f"dicepick-{soname}" if shutil.which("patchelf") else soname)
    shutil.copyfile(library, copy)
    if copy.name != soname:
        run("patchelf", "--set-soname", copy.name, copy)
    return copy


class BuildWithLibrary(build_ext):
    def build_extension(self, extension: Extension) -> None:
        folder, package = Path(self.build_temp, "library"), Path(self.build_lib, "dicepick")
        needed = build_library(folder)
        is_wheel = (package / "questions.py").exists()  # and not an editable install
        if is_wheel and all(file.exists() for file in [*COPYRIGHTS.values(), *LICENCES.values()]):
            shutil.rmtree(package / "libs", ignore_errors=True)
            (package / "libs").mkdir()
            (package / "libs/NOTICES.txt").write_text(notices(), encoding="utf-8")
            needed = [bundle(library, package / "libs") for library in needed]
            # As an RPATH, which LD_LIBRARY_PATH does not override.
            extension.extra_link_args += ["-Wl,--disable-new-dtags,-rpath,$ORIGIN/libs", "-s"]
        extension.extra_objects = [str(file) for file in [folder / "libdicepick_core.a", *needed]]
        self.force = True  # it cannot tell that the library has changed
        super().build_extension(extension)
        if is_wheel:
            write = "from dicepick.signatures import stub; print(stub())"
            stub = run(sys.executable, "-B", "-c", write, folder=package.parent)
            (package / "questions.pyi").write_text(stub, encoding="utf-8")


HEADER = Path("include/dicepick.h").read_text(encoding="utf-8")

setup(
    version=re.findall(r'DICEPICK_VERSION "(.*)"', HEADER)[0],
    setup_requires=[] if shutil.which("cmake") else ["cmake>=3.16"],
    cmdclass={"build_ext": BuildWithLibrary},
    options={"build": {"build_base": "build/python"}, "bdist_wheel": {"py_limited_api": "cp310"}},
    ext_modules=[
        Extension(
            "dicepick._native",
            ["python/native/module.c", "python/native/watch.c"],
            include_dirs=["include"],
            libraries=["m", "pthread"],
            extra_compile_args=["-fvisibility=hidden"],
            extra_link_args=["-Wl,--exclude-libs,ALL"] if sys.platform == "linux" else [],
            py_limited_api=True,
        )
    ],
)
