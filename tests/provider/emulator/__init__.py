"""One AWS account on a loopback port: ministack answers for EKS and placement groups, and moto for the rest.

Everything here that changes an answer fills a gap in one of the two, and is listed in docs/testing.md.
"""

import os

ACCOUNT = "123456789012"
REGION = "us-west-2"

# Both emulators read their settings when they are imported.
os.environ.update(
    MOTO_IAM_LOAD_MANAGED_POLICIES="true",
    MOTO_EC2_LOAD_DEFAULT_AMIS="false",
    MINISTACK_ACCOUNT_ID=ACCOUNT,
    MINISTACK_REGION=REGION,
    MINISTACK_HOST="127.0.0.1",
)
