// Who may do what. It is written out here, and not derived from the roles' own code.
import { protocol } from '@joinery/shared/sync/protocol';

export const staff = ['owner', 'sales', 'editor', 'photos'];
const signedIn = ['member', ...staff];

/** `adds` are those who add rows or files, but change none of anyone else's. */
const website = { reads: ['owner', 'sales', 'editor'], writes: ['owner', 'editor'], adds: [] };
const seenByWorkshop = { ...website, reads: staff };
const addedByWorkshop = { ...seenByWorkshop, adds: ['photos'] };
const business = { reads: staff, writes: ['owner'], adds: [] };
const review = {
  reads: ['owner', 'editor'],
  writes: ['owner', 'editor'],
  adds: [],
  isPrivate: true,
  isErased: true,
};
const customers = {
  reads: ['owner', 'sales'],
  writes: ['owner', 'sales'],
  adds: [],
  isPrivate: true,
};

const tables = {
  contact_form_submissions: { ...customers, isErased: true },
  contact_info: business,
  content_suggestions: review,
  enquiry_notes: { ...customers, isErased: true },
  maintainer: { reads: ['owner'], writes: ['owner'], adds: [], isPrivate: true },
  maintenance_categories: seenByWorkshop,
  maintenance_gallery: addedByWorkshop,
  page_gallery: addedByWorkshop,
  pages: seenByWorkshop,
  product_categories: seenByWorkshop,
  product_gallery: addedByWorkshop,
  project_gallery: addedByWorkshop,
  project_subjects: seenByWorkshop,
  projects: addedByWorkshop,
  quotation_defaults: { ...customers, writes: ['owner'] },
  quotation_items: customers,
  quotations: customers,
  review_dismissals: review,
  site_settings: business,
};
const buckets = {
  enquiries: customers,
  logos: business,
  pages: addedByWorkshop,
  'product-gallery': addedByWorkshop,
  projects: addedByWorkshop,
};

/** A new private table or bucket fails its tests until it is listed above. */
export const rightsToTable = (table) => tables[table] ?? website;
export const rightsToBucket = (bucket) => buckets[bucket] ?? website;

/** Who may call each function of the API. Those with no caller are for the secret key. */
export const exposed = {
  abandoned_attachments: { callers: signedIn },
  acceptances_to_tell: { callers: [], parameters: { request: {} } },
  answer_quotation: { callers: [], parameters: { request: {} } },
  cancel_restore: { callers: [], parameters: { request: {} } },
  change_staff: { callers: ['owner'], parameters: { request: {} } },
  check_health: { callers: [], parameters: { request: {} } },
  claim_build: { callers: [], parameters: { request: {} } },
  claim_invitation: { callers: [], parameters: { request: {} } },
  claim_mails: { callers: [], parameters: { request: {} } },
  claim_reminders: { callers: [] },
  company_contacts: { callers: [] },
  confirm_attachments: { callers: [], parameters: { request: {} } },
  create_invitation: { callers: ['owner'], parameters: { request: {} } },
  delete_for_good: {
    callers: ['owner', 'editor'],
    parameters: { protocol, request: { table: 'blogs' } },
  },
  deleted_rows: { callers: [] },
  export_content: { callers: [] },
  file_uses: { callers: [] },
  finish_restore: { callers: [], parameters: { request: {} } },
  finish_sweep: { callers: [], parameters: { request: {} } },
  is_admin: { callers: signedIn },
  is_path: { callers: signedIn, parameters: { candidate: '/oak' } },
  is_schedule: { callers: [], parameters: { request: {} } },
  is_slug: { callers: signedIn, parameters: { candidate: 'oak' } },
  is_trade: { callers: signedIn, parameters: { candidate: 'oak' } },
  last_backups: { callers: ['owner'] },
  list_staff: { callers: ['owner'] },
  list_trash: { callers: staff, parameters: { protocol } },
  mails_to_retry: { callers: [] },
  mark_acceptance_told: { callers: [], parameters: { request: {} } },
  mark_alarm_sent: { callers: [], parameters: { request: {} } },
  mark_invitation_mailed: { callers: [], parameters: { request: {} } },
  project_health: { callers: [] },
  prune_history: { callers: [], parameters: { request: {} } },
  read_for_backup: { callers: ['owner'], parameters: { request: { name: 'export_content' } } },
  read_invitation: { callers: [], parameters: { request: {} } },
  read_quotation: { callers: [], parameters: { request: {} } },
  receive_enquiry: { callers: [], parameters: { request: {} } },
  record_backup: { callers: ['owner'], parameters: { request: { missing: 0 } } },
  record_build_refusal: { callers: [], parameters: { request: {} } },
  record_deleted: { callers: [], parameters: { request: {} } },
  record_history: { callers: staff, parameters: { protocol, request: { rows: [] } } },
  record_mail: { callers: [], parameters: { request: {} } },
  release_invitation: { callers: [], parameters: { request: {} } },
  remove_staff: { callers: ['owner'], parameters: { request: {} } },
  replace_row: { callers: [], parameters: { request: {} } },
  row_versions: { callers: [], parameters: { request: {} } },
  settle_reminder: { callers: [], parameters: { request: {} } },
  site_change_dates: { callers: ['visitor'] },
  site_changes: { callers: ['visitor'] },
  site_snapshot: { callers: ['visitor'] },
  site_version: { callers: ['visitor', ...signedIn] },
  spend_invitation: { callers: [], parameters: { request: {} } },
  staff_role: { callers: signedIn },
  stage_restore: { callers: [], parameters: { request: {} } },
  stored_files: { callers: [] },
  sync_pull: { callers: staff, parameters: { protocol } },
  sync_push: { callers: staff, parameters: { protocol, batch: { mutations: [] } } },
  use_suggestion_allowance: { callers: [], parameters: { request: {} } },
  withdraw_invitation: { callers: ['owner'], parameters: { request: {} } },
};

/** The functions outside the API that a push or a policy runs as a signed-in account. */
export const neededByPush = [
  'append_row',
  'apply_mutation',
  'apply_operation',
  'apply_to_absent_row',
  'as_row',
  'bring_back_with',
  'buckets_to',
  'column_list',
  'count_unseen_children',
  'day_in_bahrain',
  'deleted_page',
  'explain_outcome',
  'is_present',
  'last_data',
  'links',
  'list_with',
  'make_room',
  'may_change',
  'may_read',
  'may_write',
  'meet_customers',
  'meet_enquiry',
  'meet_quotation',
  'meet_schedule',
  'missing_parents',
  'rehearse_deletions',
  'require_admin',
  'require_protocol',
  'require_right',
  'require_seen',
  'settle_positions',
  'take_turn',
  'taken_by',
  'was_erased',
  'workshop_tables',
];
