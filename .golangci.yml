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
        components:
          files: ["**/provider/internal/{parts,classic,verify,state,migrate,lookup,kube,knowledge,framework}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/components
        parts:
          files: ["**/provider/internal/{classic,verify,state,migrate,lookup,kube,knowledge,framework}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts
        state-and-aws:
          files: ["**/provider/internal/{kube,knowledge,framework}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/state
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/migrate
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup
        knowledge:
          files: ["**/provider/internal/framework/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge
        sandbox:
          files: ["**/sandbox/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider
              desc: the sandbox judges the plugin, and so shares no code with it
            - pkg: github.com/pulumieksgo/pulumi-eks-go/internal/awsread
              desc: the sandbox answers the reader, and so shares no code with it
        judge:
          files: ["**/internal/{account,boot,judge}/**", "!$test"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/provider
              desc: the judge reads what the plugin writes, and so shares no code with it
            - pkg: github.com/pulumieksgo/pulumi-eks-go/internal/awsread
              desc: the judge is a pure function
        # The sandbox's layers are those of docs/testing.md.
        sandbox-server:
          files: ["**/sandbox/{resume,assume,provider,services,observe,model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/server
        sandbox-resume:
          files: ["**/sandbox/{assume,provider,services,observe,model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/resume
        sandbox-assume:
          files: ["**/sandbox/{provider,services,observe,model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/assume
        sandbox-provider:
          files: ["**/sandbox/{services,observe,model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/provider
        sandbox-services:
          files: ["**/sandbox/{observe,model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/services
        sandbox-observe:
          files: ["**/sandbox/{model,store,kinds,props}/**"]
          deny:
            - pkg: github.com/pulumieksgo/pulumi-eks-go/sandbox/observe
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
