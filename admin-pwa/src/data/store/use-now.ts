import { useEffect, useState } from 'react';
import { serverNow } from './server-time.ts';

const read = (): number => Date.parse(serverNow());

/** The server's time in milliseconds, renewed every few seconds. */
export function useNow(): number {
  const [now, setNow] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setNow(read()), 5000);
    return () => clearInterval(timer);
  }, []);
  return now;
}
