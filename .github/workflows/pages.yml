# Publishes the offline app on GitHub Pages. Set Settings → Pages → Source to "GitHub Actions", then run it from Actions.
name: Pages
on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci --ignore-scripts
      - run: npm run build:static
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/static
      - id: deploy
        uses: actions/deploy-pages@v4
