"""Runs the Pulumi program in the working directory, with the settings that the test's language host passes."""

import asyncio
import os
import runpy

import pulumi.runtime


def run_program() -> None:
    runpy.run_path("__main__.py", run_name="__main__")


async def main() -> None:
    pulumi.runtime.configure(
        pulumi.runtime.Settings(
            organization=os.environ["PULUMI_ORGANIZATION"],
            project=os.environ["PULUMI_PROJECT"],
            stack=os.environ["PULUMI_STACK"],
            monitor=os.environ["PULUMI_MONITOR"],
            engine=os.environ["PULUMI_ENGINE"],
            parallel=int(os.environ["PULUMI_PARALLEL"]),
            dry_run=os.environ["PULUMI_DRY_RUN"] == "true",
        )
    )
    await pulumi.runtime.run_in_stack(run_program)


asyncio.run(main())
