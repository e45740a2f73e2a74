# Keeps an encrypted backup of a hosted project. It does nothing until its secrets are set.
# docs/data.md says how to turn it on, and how to restore from it.
name: Backup

on:
  schedule:
    # Each Friday at 02:17 in Bahrain. The time here is in UTC.
    - cron: '17 23 * * 4'
  workflow_dispatch:

permissions:
  contents: read

concurrency: backup

jobs:
  backup:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      # Either secret turns it on, so that a job which is half set up fails and is noticed.
      IS_ON: ${{ secrets.SUPABASE_SECRET_KEY != '' || secrets.BACKUP_PASSPHRASE != '' }}
    steps:
      - name: Say that backups are off
        if: env.IS_ON != 'true'
        run: echo '::notice::No backup was made. To turn backups on, see docs/data.md.'

      - uses: actions/checkout@v6
        if: env.IS_ON == 'true'
        with:
          persist-credentials: false

      - uses: actions/setup-node@v6
        if: env.IS_ON == 'true'
        with:
          node-version: 24
          package-manager-cache: false

      # This is a step of its own, so that no package's installer is given the secrets.
      - name: Install
        if: env.IS_ON == 'true'
        run: npm run -s setup

      - name: Write the encrypted backup
        if: env.IS_ON == 'true'
        run: npm run -s backup:job -- write "$RUNNER_TEMP/backup"
        env:
          SUPABASE_URL: ${{ secrets.SUPABASE_URL }}
          SUPABASE_PUBLISHABLE_KEY: ${{ secrets.SUPABASE_PUBLISHABLE_KEY }}
          SUPABASE_SECRET_KEY: ${{ secrets.SUPABASE_SECRET_KEY }}
          BACKUP_PASSPHRASE: ${{ secrets.BACKUP_PASSPHRASE }}

      - name: Keep it
        if: env.IS_ON == 'true'
        uses: actions/upload-artifact@v7
        with:
          path: ${{ runner.temp }}/backup/*.age
          archive: false
          if-no-files-found: error
          retention-days: ${{ vars.BACKUP_KEEP_DAYS || 28 }}

      # This comes last, so that Today never shows a backup that GitHub refused to keep.
      - name: Tell the admin
        if: env.IS_ON == 'true'
        run: npm run -s backup:job -- record "$RUNNER_TEMP/backup"
        env:
          SUPABASE_URL: ${{ secrets.SUPABASE_URL }}
          SUPABASE_PUBLISHABLE_KEY: ${{ secrets.SUPABASE_PUBLISHABLE_KEY }}
          SUPABASE_SECRET_KEY: ${{ secrets.SUPABASE_SECRET_KEY }}
