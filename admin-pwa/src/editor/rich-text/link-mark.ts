import { isClearLink } from '@joinery/shared/html/safe-href';
import { i18n } from '@joinery/shared/i18n/i18n';
import { holdsSeveral, typedLink } from '@joinery/shared/routes/typed-link';
import { notifications } from '@mantine/notifications';
import { Link } from '@mantine/tiptap';

/** Its link box reads what is typed as a link field does. */
export const LinkMark = Link.extend({
  addCommands() {
    const inherited = this.parent?.();
    return {
      ...inherited,
      setLink: (attributes) => (props) => {
        const href = typedLink(attributes.href);
        if (isClearLink(href) && !holdsSeveral(href))
          return inherited?.setLink?.({ ...attributes, href })(props) ?? false;
        const message = i18n.t(
          'No link was made. Type one web address, email address or phone number, or a page such as /about.',
        );
        notifications.show({ color: 'yellow', message });
        return false;
      },
    };
  },
}).configure({ HTMLAttributes: { target: null, rel: null }, defaultProtocol: 'https' });
