package dev.handset.sim.apps

import dev.handset.sim.SimPhone

/** The phone's own data as apps see it. It is the state that the direct tools use, so the two cannot disagree. */
internal val PHONE_LISTS: Map<String, (SimPhone) -> Rows> = mapOf(
    "phone.contacts" to ::ContactRows,
    "phone.messages" to ::MessageRows,
    "phone.threads" to { phone -> Rows { phone.sms.threads.latest } },
    "phone.calls" to ::CallRows,
    "phone.calendar" to ::CalendarRows,
    "phone.occurrences" to ::OccurrenceRows,
    "phone.alarms" to ::AlarmRows,
    "phone.timers" to ::TimerRows,
    "phone.files" to ::FileRows,
    "phone.apps" to { phone ->
        Rows {
            phone.apps.all().filter { it.hasLauncherIcon }.sortedBy { it.label }.map {
                val app = phone.tasks.apps[it.packageName]
                val look = mapOf("app_logo" to app?.logo.orEmpty(), "app_color" to app?.color.orEmpty())
                mapOf("label" to it.label, "package" to it.packageName) + look
            }
        }
    },
    "phone.shade" to ::ShadeRows,
    "phone.notifications" to { phone ->
        Rows {
            phone.state.notifications.map {
                val label = phone.tasks.apps[it.app]?.label ?: it.app
                mapOf("label" to label, "package" to it.app, "title" to it.title, "text" to it.text)
            }
        }
    },
)

internal fun Values.required(name: String) = this[name]?.trim()?.ifEmpty { null } ?: throw AppError("Enter the $name.")
