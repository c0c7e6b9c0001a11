package dev.handset.sim.rehearsal.copy

import dev.handset.device.CalendarPort
import dev.handset.device.ContactEntry
import dev.handset.device.ContactsPort
import dev.handset.device.Notification
import dev.handset.device.NotificationsPort
import dev.handset.device.Permission
import dev.handset.device.StoredEvent
import dev.handset.sim.SimPhone
import kotlin.time.Instant

/** The ids of what a rehearsal adds start here, far from the real phone's. */
internal const val FIRST_OWN_ID = 2_000_000_000

/** The real contacts, with the rehearsal's changes laid over them. */
internal class CopiedContacts(private val reading: PhoneReading, private val own: ContactsPort) : ContactsPort by own {
    /** By the real id. Null for one that was deleted. */
    private val changed = mutableMapOf<Long, ContactEntry?>()

    override fun all() = reading.once("contacts") { contacts.all() }.mapNotNull { real ->
        if (real.id !in changed) return@mapNotNull real
        changed[real.id]?.let { real.copy(name = it.name, phones = it.phones, emails = it.emails) }
    } + own.all()

    override fun find(id: Long) = when {
        id > FIRST_OWN_ID -> own.find(id)
        id in changed -> changed[id]
        else -> reading.once("contact", id) { contacts.find(id) }
    }

    override fun replace(id: Long, entry: ContactEntry) =
        if (id > FIRST_OWN_ID) own.replace(id, entry) else changed.set(id, entry)

    override fun delete(id: Long) = if (id > FIRST_OWN_ID) own.delete(id) else changed.set(id, null)
}

/** The real calendar. An event that the rehearsal changes is first copied to the [own] one. */
internal class CopiedCalendar(private val reading: PhoneReading, private val own: CalendarPort) : CalendarPort by own {
    /** The id of each real event's copy. */
    private val copies = mutableMapOf<Long, Long>()

    override fun between(from: Instant, to: Instant) =
        reading.once("events", from, to) { calendar.between(from, to) }.filter { it.id !in copies } +
            own.between(from, to).map { it.copy(id = realIdOf(it.id)) }

    override fun find(id: Long) = when {
        id > FIRST_OWN_ID || id in copies -> own.find(copies[id] ?: id)
        else -> reading.once("event", id) { calendar.find(id) }
    }

    override fun replace(id: Long, event: StoredEvent) = own.replace(copyOf(id), event)

    override fun delete(id: Long) = own.delete(copyOf(id))

    private fun realIdOf(id: Long) = copies.entries.find { it.value == id }?.key ?: id

    private fun copyOf(id: Long): Long =
        if (id > FIRST_OWN_ID) id else copies.getOrPut(id) { own.add(find(id) ?: return id) }
}

/** The real shade, beside the samples that are posted on the simulated [phone]. */
internal class CopiedShade(private val reading: PhoneReading, private val phone: SimPhone) : NotificationsPort {
    private val own = phone.notifications
    private val gone = mutableSetOf<String>()
    private var hasSample = false
    private val real get() = reading.once("shade") { notifications.active() }.filter { it.key !in gone }

    /** A sample can be answered without leave to read the real ones. */
    override fun active(): List<Notification> {
        val samples = own.active().filter { it.packageName != phone.apps.ownPackage }
        if (samples.isNotEmpty()) hasSample = true
        return if (hasSample && Permission.Notifications in reading.promised) samples else real + samples
    }

    override fun dismiss(key: String) {
        if (isSample(key)) {
            own.dismiss(key)
        } else if (real.any { it.key == key && !it.isOngoing }) {
            gone += key
        }
    }

    override fun reply(key: String, text: String) =
        if (isSample(key)) own.reply(key, text) else real.any { it.key == key && it.takesReply } && gone.add(key)

    override fun open(key: String): Boolean = reading.lack(IN_OTHER_APPS)

    override fun press(key: String, button: String): Boolean = reading.lack(IN_OTHER_APPS)

    private fun isSample(key: String) = own.active().any { it.key == key }
}
