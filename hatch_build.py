"""Compile the engine's inner loops with mypyc. Only `make wheel` turns this hook on."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from mypyc.build import mypycify
from setuptools import Distribution


class CompileEngine(BuildHookInterface):
    def initialize(self, version, build_data):
        # Compiled files left in a checkout would hide every later edit to their source.
        self._scratch = TemporaryDirectory()
        scratch = Path(self._scratch.name)
        sources = [f"publisher/engine/{module}.py" for module in self.config["modules"]]
        # The libraries are not installed here, and the engine's compiled modules use none.
        unchecked = [
            "--follow-imports=silent",
            "--ignore-missing-imports",
            "--no-warn-unused-ignores",
        ]
        extensions = mypycify(
            [*sources, *unchecked, f"--cache-dir={scratch / 'cache'}"],
            opt_level="3",
            debug_level="0",
            target_dir=str(scratch / "c"),
            group_name="publisher.engine.compiled",
        )
        for extension in extensions if sys.platform == "linux" else ():
            # Most of the time goes in short calls to Python's own library.
            extension.extra_compile_args.append("-fno-plt")
        compiler = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
        compiler.build_lib, compiler.build_temp = str(scratch / "lib"), str(scratch / "objects")
        compiler.ensure_finalized()
        compiler.run()
        build_data["force_include"][str(scratch / "lib" / "publisher")] = "publisher"
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version, build_data, artifact_path):
        self._scratch.cleanup()
