import type { Ordered } from "../../world/orders.ts";
import "./seats.css";

export function OrderLines({ orders, note }: { orders: readonly Ordered[]; note: string }) {
  return (
    <>
      <ul className="orders-list prose">
        {orders.map(({ line }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the same order may be given twice
          <li key={at}>{line}</li>
        ))}
      </ul>
      {note && <p className="prose muted">“{note}”</p>}
    </>
  );
}
