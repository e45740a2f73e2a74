packages:
  - shared
  - site
  - admin-pwa
  - supabase
  - tests

# The `node` package supplies the runtime; without its install step, scripts run on the machine's.
allowBuilds:
  node: true
  deno: false
  esbuild: false
nodeVersion: 24.21.0

# A dependency of lite asks for TypeScript 5, for its types only.
overrides:
  jsonv-ts>typescript:peer: '7'

permissions:
  '@supabase/lite':
    skills: false
  vike:
    skills: false

# Versions that more than one workspace needs.
catalog:
  '@lingui/core': 6.13.0
  '@lingui/message-utils': 6.13.0
  '@lingui/react': 6.13.0
  '@hono/node-server': 2.1.13
  '@supabase/lite': 0.11.0
  '@supabase/supabase-js': 2.120.1
  '@types/papaparse': 5.5.3
  '@types/react': 19.3.4
  '@types/react-dom': 19.3.0
  '@vitejs/plugin-react': 6.4.0
  es-toolkit: 1.54.0
  iconv-lite: 0.7.3
  p-limit: 7.3.3
  papaparse: 5.7.2
  react: 19.3.1
  react-dom: 19.3.1
  sharp: 0.35.6
  uuid: 14.0.3
  vite: 8.4.5
  zod: 4.6.7
