version: "2"
run:
  build-tags: [conformance, sdks, release, upgrade, soak, rehearsal, provider]
  timeout: 30m
linters:
  default: standard
  enable: [errorlint, misspell, nilerr, unconvert, copyloopvar, bodyclose, lll, depguard]
  settings:
    lll:
      line-length: 120
      tab-width: 4
    # Imports point down the layers of docs/architecture.md. A rule keeps one layer out of those below it.
    depguard:
      rules:
        cluster:
          files:
            - &components "**/internal/{karpenter,termination,nodegroup,podidentity}/*.go"
            - &parts "**/internal/{addon,controlplane,launchtemplate,access,securitygroup,nodeimage,nodewait}/*.go"
            - &more-parts "**/internal/{interruption,irsa,vpcendpoint}/*.go"
            - &cluster-facts "**/internal/{clusterinfo,ordering}/*.go"
            - &basics "**/internal/{role,network,tags,awsversion}/*.go"
            - &knowledge "**/internal/{nodeos,defaults,awsauth,kubeapi,kubename,arn,policy}/*.go"
            - &state "**/internal/{memory,lookup}/*.go"
            - &framework "**/internal/{component,output,input}/*.go"
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/cluster$
        components:
          files: [*parts, *more-parts, *cluster-facts, *basics, *knowledge, *state, *framework]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/podidentity$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/karpenter$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/termination$
        parts:
          files: [*cluster-facts, *basics, *knowledge, *state, *framework]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/addon$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/controlplane$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/launchtemplate$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/access$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/securitygroup$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeimage$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodewait$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/interruption$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/irsa$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/vpcendpoint$
        cluster-facts:
          files: [*basics, *knowledge, *state, *framework]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/ordering$
        basics:
          files: [*knowledge, *state, *framework]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/role$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/network$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/awsversion$
        knowledge:
          files: [*state, *framework]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/awsauth$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/kubeapi$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/arn$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/kubename$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/policy$
        state:
          files: [*framework]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory$
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup$
        sandbox:
          files: ["**/sandbox/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider
              desc: the sandbox judges the plugin, and so shares no code with it
            - pkg: github.com/pulumieksgo/pulumi-eks-go/internal
              desc: the sandbox judges the plugin, and so shares no code with it
        # The sandbox's layers are those of docs/testing.md.
        sandbox-server:
          files: ["**/sandbox/{assume,provider,services,judge,model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/server
        sandbox-assume:
          files: ["**/sandbox/{provider,services,judge,model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/assume
        sandbox-provider:
          files: ["**/sandbox/{services,judge,model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/provider
        sandbox-services:
          files: ["**/sandbox/{judge,model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/services
        sandbox-judge:
          files: ["**/sandbox/{model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/judge
        sandbox-model:
          files: ["**/sandbox/{store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/model
        sandbox-store:
          files: ["**/sandbox/{kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/store
        sandbox-kinds:
          files: ["**/sandbox/props/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds
  exclusions:
    rules:
      # A struct tag cannot be wrapped.
      - linters: [lll]
        source: '`pulumi:"'
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
