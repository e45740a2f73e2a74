// What a content type may say about itself. A definition is plain data: the schemas, inputs and
// addresses are made from it elsewhere. `tests/database/definitions.test.ts` holds it to the database.
import type { Message } from '../i18n/i18n.ts';
import type { Bucket } from '../photos/photo-kinds.ts';
import type { Path } from '../routes/paths.ts';

interface AnyField {
  /** A field with no label is stored, but is not in the form. */
  label?: Message;
  /** What History and conflicts call it, where the form's label would not do. */
  name?: Message;
  /** Shown with its input. */
  hint?: Message;
  /** Fields of one group share a box in the form, under this heading. */
  group?: Message;
  /** `true` if the column is NOT NULL, and "in-form" if only the form requires a value. */
  required?: true | 'in-form';
  /** The error for an empty value, where one made from the label would not do. */
  missing?: Message;
  /** Search leaves it out: it means nothing to the owner, or is a copy of another column. */
  isUnsearched?: true;
  /** This is an older site's spelling of that column, and stands in for it while it is empty. */
  aliasOf?: string;
  /** While this is null, the row shows that value of its parent. */
  follows?: string;
  /**
   * Visitors read it, so the table also has `<column>_ar` for its Arabic, and `<column>_ar_digest`
   * for the English that was translated. The migration adds both with `private.translate_columns`.
   */
  translated?: true;
  /** Derived, and never written in a definition: this is the Arabic of that column. */
  arabicOf?: string;
  /** Derived too: this is the digest of that column's English. People never see it. */
  digestOf?: string;
}

export type FieldDefinition = AnyField &
  (
    | {
        /** "lines" is plain text of several lines, and "url" is a link that someone types. */
        kind: 'text' | 'lines' | 'richText' | 'url' | 'phone' | 'email' | 'map' | 'json';
        /** The column's limit, in characters. */
        max: number;
        placeholder?: string;
      }
    | { kind: 'picture'; max: number; /** The column that describes it. */ alt?: string }
    | { /** The address of a stored PDF. */ kind: 'pdf'; max: number }
    | {
        kind: 'slug';
        from: string;
        /** Only for the slug of another type's page. */ prefix?: Path;
        /**
         * With this, a generated slug never stops a save. It is this word if `from` gives none, and is
         * numbered again if another device took it.
         */
        fallback?: string;
      }
    | { kind: 'link'; to: string; onDelete: 'delete' | 'unlink' }
    | { kind: 'number'; min: number }
    | { /** In whole fils. */ kind: 'money' }
    | { kind: 'choice'; values?: readonly string[] }
    | { kind: 'switch'; /** It is on in a new row. */ startsOn?: true }
    | { kind: 'date' | 'moment' | 'id' }
  );

export interface ContentType {
  table: string;
  /** What one row is, anywhere in the admin: "Blog post". */
  name: Message;
  /** Who may read it. */
  audience: 'visitors' | 'admins';
  /**
   * Which roles read and write it: see `roles.ts`. With none, a public table is in "website", and a
   * private one is for owners alone.
   */
  area?: 'website' | 'review' | 'business' | 'customers' | 'terms';
  /** Deleting a row erases it and its history, so it never reaches Trash. */
  isErasedOnDeletion?: true;
  /** The address, under /admin, of the section that edits it. */
  section?: string;
  /** Makes that section a plain list under More, so that it needs no entry in `sections.ts`. */
  plainList?: { title: Message; description: Message };
  /** The column that names a row. */
  title?: string;
  bucket?: Bucket;
  /** For a type whose every row has a page of its own. */
  address?: { prefix: Path; slug: string };
  /** The page that shows rows which have none of their own. */
  shownAt?: Path;
  /** The link to the row that it is a part of. It is off the site while that row is a draft. */
  parent?: { link: string; as: 'details' | 'gallery' | 'home' | 'subject' };
  /** There is at most one row for these columns' values, and its id is derived from them. */
  naturalKey?: readonly string[];
  /** Every column but `id`, in the form's order. A field `is_draft` gives the type drafts. */
  fields: Record<string, FieldDefinition>;
}
