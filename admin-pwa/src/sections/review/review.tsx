import { byCategoryName } from '@joinery/shared/content/order';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { NavLink, Paper, Text } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { editorQuery } from '../../editor/editor-address.ts';
import { useRows } from '../../store/use-store.ts';

const shownLimit = 20;

/** The product categories that still lack a picture or a description. */
export function Review(): ReactNode {
  const categories = useRows('product_categories');
  const details = useRows('product_category_details');
  if (!categories || !details) return null;

  const described = new Set(details.map((row) => row.category_id));
  const tasks = categories
    .toSorted(byCategoryName)
    .flatMap(({ id, category_name: name, category_image_url, image_url }) => [
      ...((category_image_url ?? image_url)
        ? []
        : [
            {
              label: `${name} has no picture`,
              to: `product-categories?${editorQuery({ id, isNew: false })}`,
            },
          ]),
      ...(described.has(id)
        ? []
        : [
            {
              label: `${name} has no details`,
              to: `product-details?${editorQuery({ id, isNew: true, subject: id })}`,
            },
          ]),
    ]);
  if (tasks.length === 0) {
    return (
      <Text c="dimmed" ta="center" py={64}>
        No product category lacks a picture or details.
      </Text>
    );
  }
  return (
    <Paper withBorder>
      {tasks.slice(0, shownLimit).map(({ label, to }) => (
        <NavLink
          key={to}
          component={Link}
          to={`${adminPath}/${to}`}
          mih={52}
          label={<Text dir="auto">{label}</Text>}
          rightSection={<IconChevronRight size={18} />}
        />
      ))}
    </Paper>
  );
}
