package dev.handset.ui.rules.editor

import dev.handset.capability.Need
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import dev.handset.device.Position
import dev.handset.rules.editing.FormOffer
import dev.handset.rules.editing.FormPart
import dev.handset.rules.editing.InputKind
import dev.handset.rules.editing.KnownValues
import dev.handset.schema.BadInput
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.serialization.json.JsonPrimitive
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

/** What the phone can fill into a form: its apps, its contacts and where it is. */
internal class PhoneFacts(private val device: Device, val askFor: (Need) -> Unit) {
    /** The last one has the values. Any before it names the permission that is missing. */
    fun pickersFor(input: FormPart.Input): Flow<OfferPicker> = flow {
        val kind = (input.control as? InputKind.Text)?.known ?: return@flow
        do {
            val picker = try {
                OfferPicker(input.label, offersOf(kind, input).distinct().sortedBy { it.label.english.lowercase() })
            } catch (missing: PermissionMissing) {
                OfferPicker(input.label, emptyList(), Need.Grant(missing.permission))
            }
            emit(picker)
            if (picker.need != null) delay(POLL)
        } while (picker.need != null)
    }

    private fun offersOf(kind: KnownValues, input: FormPart.Input): List<FormOffer> {
        fun offer(label: String, value: String = label): FormOffer {
            val detail = verbatim(value).takeIf { value != label }
            return FormOffer(verbatim(label), mapOf(input.place to JsonPrimitive(value)), detail = detail)
        }
        return when (kind) {
            KnownValues.Apps -> device.apps.installed().filter { it.hasLauncherIcon }.groupBy { it.label }
                .flatMap { (label, same) -> same.map { offer(label, if (same.size == 1) label else it.packageName) } }
            KnownValues.Names -> device.contacts.all().map { offer(it.name) }
            KnownValues.Numbers -> device.contacts.all().flatMap { contact ->
                contact.phones.map { offer(contact.name, it) }
            }
        }
    }

    /** Null if the person does not allow it. Throws [BadInput] if the phone cannot tell. */
    suspend fun position(): Position? {
        if (!device.access.isGranted(Permission.Location)) {
            askFor(Need.Grant(Permission.Location))
            withTimeoutOrNull(MAX_ASKING) { while (!device.access.isGranted(Permission.Location)) delay(POLL) }
                ?: return null
        }
        return device.location.current()
            ?: throw BadInput(
                words("locate_failed", "The phone cannot tell where it is. Switch location on, and try again."),
            )
    }
}

private val POLL = 300.milliseconds
private val MAX_ASKING = 30.seconds
