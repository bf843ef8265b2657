package quickstart;

import com.pulumi.Pulumi;
import io.github.pulumieksgo.pulumieksgo.eks.Cluster;
import io.github.pulumieksgo.pulumieksgo.eks.ClusterArgs;
import io.github.pulumieksgo.pulumieksgo.eks.ManagedNodeGroup;
import io.github.pulumieksgo.pulumieksgo.eks.ManagedNodeGroupArgs;
import io.github.pulumieksgo.pulumieksgo.eks.NodeGroupV2;
import io.github.pulumieksgo.pulumieksgo.eks.NodeGroupV2Args;
import io.github.pulumieksgo.pulumieksgo.eks.enums.AuthenticationMode;
import io.github.pulumieksgo.pulumieksgo.eks.enums.OperatingSystem;
import io.github.pulumieksgo.pulumieksgo.eks.inputs.ScalingConfigArgs;
import io.github.pulumieksgo.pulumieksgo.eks.inputs.TaintArgs;
import java.util.Map;

public class App {
    public static void main(String[] args) {
        Pulumi.run(ctx -> {
            var cluster = new Cluster("cluster", ClusterArgs.builder()
                .authenticationMode(AuthenticationMode.Api)
                .skipDefaultNodeGroup(true)
                .build());

            // Each group gets its own role, and that role gets access to the cluster.
            new ManagedNodeGroup("general", ManagedNodeGroupArgs.builder()
                .cluster(cluster)
                .instanceTypes("m7g.large")
                .scalingConfig(ScalingConfigArgs.builder().minSize(2).maxSize(4).build())
                .build());

            new NodeGroupV2("batch", NodeGroupV2Args.builder()
                .cluster(cluster)
                .operatingSystem(OperatingSystem.Bottlerocket)
                .instanceType("m6i.large")
                .labels(Map.of("pool", "batch"))
                .taints(Map.of("batch", TaintArgs.builder().value("true").effect("NoSchedule").build()))
                .build());

            ctx.export("clusterName", cluster.name());
            ctx.export("kubeconfig", cluster.kubeconfigJson());
        });
    }
}
