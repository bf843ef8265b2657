using System.Collections.Generic;
using Pulumi;
using Eks = PulumiEksGo.Eks;

return await Deployment.RunAsync(() =>
{
    var cluster = new Eks.Cluster("cluster", new()
    {
        AuthenticationMode = Eks.AuthenticationMode.Api,
        SkipDefaultNodeGroup = true,
    });

    // Each group gets its own role, and that role gets access to the cluster.
    _ = new Eks.ManagedNodeGroup("general", new()
    {
        Cluster = cluster,
        InstanceTypes = new[] { "m7g.large" },
        ScalingConfig = new Eks.Inputs.ScalingConfigArgs { MinSize = 2, MaxSize = 4 },
    });

    _ = new Eks.NodeGroupV2("batch", new()
    {
        Cluster = cluster,
        OperatingSystem = Eks.OperatingSystem.Bottlerocket,
        InstanceType = "m6i.large",
        Labels = { { "pool", "batch" } },
        Taints = { { "batch", new Eks.Inputs.TaintArgs { Value = "true", Effect = "NoSchedule" } } },
    });

    return new Dictionary<string, object?>
    {
        ["clusterName"] = cluster.Name,
        ["kubeconfig"] = cluster.KubeconfigJson,
    };
});
