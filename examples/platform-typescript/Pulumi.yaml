# First, at the repository root: make install sdk-package-nodejs. Then here: npm install && pulumi up
name: platform-typescript
description: The platform example in TypeScript
runtime: nodejs
