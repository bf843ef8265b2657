# First, at the repository root: make install sdk-packages. Then here: npm install && pulumi up
name: platform-typescript
description: The platform example in TypeScript
runtime: nodejs
