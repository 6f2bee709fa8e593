/** A small calendar in the shape of Fantasy Calendar's export, with a leap month, leap days and events. */
export const calendarExport = {
  name: "Fen reckoning",
  static_data: {
    year_data: {
      timespans: [
        { name: "Snow", type: "month", length: 30, interval: 1, offset: 0 },
        { name: "Feast", type: "intercalary", length: 1, interval: 1, offset: 0 },
        { name: "Ghost", type: "month", length: 10, interval: 3, offset: 1 },
        { name: "Rain", type: "month", length: 30, interval: 1, offset: 0 },
      ],
      leap_days: [{ name: "Fool’s Day", timespan: 3, interval: "400,!100,4", offset: 0, day: 2, intercalary: true }],
    },
    settings: { year_zero_exists: false },
  },
  dynamic_data: { year: 4, timespan: 3, day: 5 },
  categories: [{ id: 7, category_settings: { hide: true } }],
  events: [
    { name: "Fair &amp; feast", description: "<p>Eels &#60;3 &#x1F41F;</p>", data: { date: [2, 1, 1] }, settings: {} },
    { name: "A plot", description: "", data: { date: [2, 0, 3] }, event_category_id: 7, settings: { hide: false } },
    { name: "The flood", description: "", data: { date: [9, 0, 1] }, settings: {} },
  ],
};
