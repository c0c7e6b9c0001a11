package: com.android.calendar
label: Calendar
color: "#1c7ed6"
logo: calendar
system: true
permissions: [android.permission.READ_CALENDAR, android.permission.WRITE_CALENDAR]
opens:
  - {action: android.intent.action.INSERT, link: "content://com.android.calendar/events", page: new}
  - {action: android.intent.action.INSERT, type: vnd.android.cursor.dir/event, page: new}
pages:
  agenda:
    title: Calendar
    items:
      - {text: "Today is {phone.date}", style: heading}
      - {field: Search events, icon: search, bind: query}
      - {button: New event, icon: add, do: [{go: new}]}
      - button: "{title}"
        icon: calendar
        detail: "{date} {time} {location}"
        each: phone.calendar
        search: "{query}"
        empty: No events
        do: [{go: event}]
  new:
    title: New event
    values:
      date: "{phone.date}"
      time: "09:00"
      minutes: 60
      repeat: Never
      title: "{extra.title}"
      location: "{extra.eventLocation}"
      notes: "{extra.description}"
    items:
      - &title {field: Title, bind: title}
      - &date {field: Date, bind: date}
      - &time {field: Time, bind: time}
      - &minutes {field: Minutes, bind: minutes}
      - &location {field: Location, icon: place, bind: location}
      - &notes {field: Notes, bind: notes}
      - &repeat {wheel: Repeat, bind: repeat, options: [Never, Daily, Weekly, Weekdays, Monthly, Yearly, Custom]}
      - button: Save
        style: filled
        do:
          - add: phone.calendar
            with: &values
              title: "{title}"
              date: "{date}"
              time: "{time}"
              minutes: "{minutes}"
              location: "{location}"
              notes: "{notes}"
              repeat: "{repeat}"
          - {back: 1}
  event:
    title: Edit event
    items:
      - *title
      - *date
      - *time
      - *minutes
      - *location
      - *notes
      - *repeat
      - {button: Save, style: filled, do: [{update: phone.calendar, with: *values}, {back: 1}]}
      - {button: Delete, style: outlined, do: [{remove: phone.calendar}, {back: 1}]}
      - {text: "Save and Delete act on all events. Or change this event only:", unless: "{repeat} == Never"}
      - {button: "Only {date}", each: phone.occurrences, where: {series: "{key}"}, do: [{go: occurrence}]}
  occurrence:
    title: Edit this event only
    items:
      - *title
      - *date
      - *time
      - *minutes
      - *location
      - *notes
      - {button: Save, style: filled, do: [{update: phone.calendar, with: *values}, {back: 2}]}
      - {button: Delete, style: outlined, do: [{remove: phone.calendar}, {back: 2}]}
