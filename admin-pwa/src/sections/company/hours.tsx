import type { StoredObject } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import { weekdays, weekOf } from '@joinery/shared/site/company/hours';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { jsonFields } from '../../editor/fields/json.tsx';
import classes from './company.module.css';
import { DayRow, hoursColumn } from './day-row.tsx';

/** Gives every weekday a key, and keeps any other stored keys. */
function completeWeek(stored: StoredObject): StoredObject {
  const week = Object.fromEntries(
    weekOf(stored).map(({ day, text = '' }) => [day.toLowerCase(), text]),
  );
  const others = Object.entries(stored).filter(([key]) => !(key.trim().toLowerCase() in week));
  return { ...week, ...Object.fromEntries(others) };
}

function Week(): ReactNode {
  return (
    <div className={classes.week}>
      <Text size="sm" c="dimmed">
        {i18n.t(
          'If you close at midday, tap + to add a second opening. The dots copy a day’s hours to other days.',
        )}
      </Text>
      {weekdays.map((day) => (
        <DayRow key={day} day={day} />
      ))}
    </div>
  );
}

export const businessHours = jsonFields(hoursColumn, i18n.t('Business Hours'), {
  complete: completeWeek,
  Inputs: Week,
});
