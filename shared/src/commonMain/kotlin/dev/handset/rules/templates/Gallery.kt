package dev.handset.rules.templates

import dev.handset.words.words

private const val TRIGGER = "trigger.0"
private const val STEP = "action.steps"

private val MEETINGS = RuleTemplate(
    words("template_meetings", "Quiet in meetings"),
    words("template_meetings_about", "Quiets the phone when a calendar event starts, and puts it back at the end."),
    """{"trigger": {"type": "calendar", "event": "start"}, "action": {"steps": [
        {"tool": "sound_mode", "args": {"mode": "vibrate"}}, {"wait": {"until": "{trigger.end}"}}, {"undo": true}]}}""",
    TemplateBlank("$STEP.0.args.mode", words("template_meetings_mode", "During the event")),
)

private val NIGHT = RuleTemplate(
    words("template_night", "Quiet at night"),
    words("template_night_about", "Switches Do Not Disturb on in the evening, and puts it back in the morning."),
    """{"trigger": {"type": "daily", "time": "22:30"}, "action": {"steps": [
        {"tool": "dnd_set", "args": {"on": true}}, {"wait": {"until": "07:00"}}, {"undo": true}]}}""",
    TemplateBlank("$TRIGGER.time", words("template_night_from", "From")),
    TemplateBlank("$STEP.1.wait.until", words("template_night_until", "Until")),
)

// The whole message goes on, since the first number in it may be an order's and not the code.
private val CODES = RuleTemplate(
    words("template_codes", "Forward codes from one sender"),
    words("template_codes_about", "Passes on that sender’s text messages that hold a code, such as a parcel locker’s."),
    """{"trigger": {"type": "sms", "matches": "[0-9]{4}"}, "action": {"steps": [{"tool": "sms_send"}]}}""",
    TemplateBlank("$TRIGGER.from"),
    TemplateBlank("$STEP.0.args.to", words("template_codes_to", "Forward to")),
    TemplateBlank("$STEP.0.args.text", preset = words("template_codes_text", "Forwarded: {trigger.text}")),
)

private val MISSED_CALL = RuleTemplate(
    words("template_missed", "Reply to a missed call"),
    words("template_missed_about", "Sends a text message when you miss a call from one person."),
    """{"trigger": {"type": "call", "event": "missed"}, "oncePer": "1h", "action": {"steps": [
        {"tool": "sms_send", "args": {"to": "{trigger.from}"}}]}}""",
    TemplateBlank("$TRIGGER.from"),
    TemplateBlank(
        "$STEP.0.args.text",
        preset = words("template_missed_text", "I cannot talk now. I will call you back."),
    ),
    TemplateBlank("oncePer", words("template_missed_pause", "Reply at most once in")),
)

private val LOW_BATTERY = RuleTemplate(
    words("template_battery", "Low battery away from home"),
    words("template_battery_about", "Dims the screen and warns you, unless you are on your home Wi-Fi."),
    """{"trigger": {"type": "battery_low", "percent": 25}, "action": {"steps": [
        {"tool": "notify"}, {"tool": "brightness_set", "args": {"percent": 20}}]}}""",
    TemplateBlank("$TRIGGER.percent"),
    TemplateBlank("conditions.not.ssid", words("template_battery_home", "Wi-Fi network at home")),
    TemplateBlank(
        "$STEP.0.args.text",
        preset = words("template_battery_text", "The battery is at {trigger.percent}%. Find a charger soon."),
    ),
)

private val SUNSET = RuleTemplate(
    words("template_sunset", "Dim the screen at sunset"),
    words("template_sunset_about", "Lowers the brightness when the sun sets where you live, until the morning."),
    """{"trigger": {"type": "sun", "event": "sunset"}, "action": {"steps": [
        {"tool": "brightness_set", "args": {"percent": 30}}, {"wait": {"until": "07:00"}}, {"undo": true}]}}""",
    TemplateBlank("$TRIGGER.latitude"),
    TemplateBlank("$TRIGGER.longitude"),
    TemplateBlank("$STEP.0.args.percent", words("template_sunset_level", "Brightness (%)")),
    TemplateBlank("$STEP.1.wait.until", words("template_night_until", "Until")),
)

private val RENT = RuleTemplate(
    words("template_rent", "Rent reminder"),
    words("template_rent_about", "Reminds you on the same day of every month."),
    """{"trigger": {"type": "monthly", "day": 1, "time": "09:00"}, "action": {"steps": [{"tool": "notify"}]}}""",
    TemplateBlank("$TRIGGER.day"),
    TemplateBlank("$TRIGGER.time"),
    TemplateBlank("$STEP.0.args.text", preset = words("template_rent_text", "The rent is due today.")),
)

private val BIRTHDAY = RuleTemplate(
    words("template_birthday", "Birthday wishes"),
    words("template_birthday_about", "Sends someone a text message on their birthday, every year."),
    """{"trigger": {"type": "yearly", "time": "09:00"}, "action": {"steps": [{"tool": "sms_send"}]}}""",
    TemplateBlank("$STEP.0.args.to"),
    TemplateBlank("$TRIGGER.month"),
    TemplateBlank("$TRIGGER.day"),
    TemplateBlank("$TRIGGER.time"),
    TemplateBlank("$STEP.0.args.text", preset = words("template_birthday_text", "Happy birthday!")),
)

private val BRIEFING = RuleTemplate(
    words("template_briefing", "Morning briefing"),
    words("template_briefing_about", "Sums up your day’s events and reminders. It needs a model, and costs tokens."),
    """{"trigger": {"type": "weekly", "time": "07:30", "days": ["MON", "TUE", "WED", "THU", "FRI"]},
        "action": {"agent": null}, "allowedTools": ["calendar_read", "reminder_list"]}""",
    TemplateBlank("$TRIGGER.time"),
    TemplateBlank("$TRIGGER.days"),
    TemplateBlank(
        "action.agent",
        preset = words("template_briefing_text", "Tell me in a few lines what is in my calendar and reminders today."),
    ),
)

private val DRIVING = RuleTemplate(
    words("template_driving", "Driving"),
    words("template_driving_about", "Keeps Do Not Disturb on while the phone is connected to your car."),
    """{"trigger": [{"type": "bluetooth", "event": "connected"}, {"type": "bluetooth", "event": "disconnected"}],
        "action": {"steps": [{"if": {}, "then": [{"tool": "dnd_set", "args": {"on": true}}],
        "else": [{"tool": "dnd_set", "args": {"on": false}}]}]}}""",
    TemplateBlank(
        "$TRIGGER.device",
        words("template_driving_car", "The car’s Bluetooth name"),
        copies = listOf("trigger.1.device", "$STEP.0.if.bluetoothDevice"),
    ),
)

private val HOME = RuleTemplate(
    words("template_home", "Ring again at home"),
    words("template_home_about", "Switches the ringer on when you arrive home."),
    """{"trigger": {"type": "area", "event": "enter"}, "action": {"steps": [
        {"tool": "sound_mode", "args": {"mode": "normal"}}]}}""",
    TemplateBlank("$TRIGGER.latitude"),
    TemplateBlank("$TRIGGER.longitude"),
)

private val HEADPHONES = RuleTemplate(
    words("template_headphones", "Safe volume for headphones"),
    words("template_headphones_about", "Sets the media volume whenever you connect headphones."),
    """{"trigger": {"type": "headset"}, "action": {"steps": [
        {"tool": "volume_set", "args": {"stream": "media", "percent": 40}}]}}""",
    TemplateBlank("$STEP.0.args.percent", words("template_headphones_level", "Volume (%)")),
)

val RULE_TEMPLATES: List<RuleTemplate> =
    listOf(
        MEETINGS, NIGHT, CODES, MISSED_CALL, LOW_BATTERY, SUNSET, RENT, BIRTHDAY, BRIEFING, DRIVING, HOME, HEADPHONES,
    )
