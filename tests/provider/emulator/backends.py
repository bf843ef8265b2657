"""moto's stores for the one account."""

from moto.autoscaling.models import autoscaling_backends
from moto.ec2.models import ec2_backends
from moto.iam.models import iam_backends

from . import ACCOUNT, REGION

AUTOSCALING = autoscaling_backends[ACCOUNT][REGION]
EC2 = ec2_backends[ACCOUNT][REGION]
IAM = iam_backends[ACCOUNT]["global"]
