package dev.handset.sim.apps

import dev.handset.schema.PhoneNumbers
import dev.handset.schema.dialled
import dev.handset.schema.readsAs
import dev.handset.schema.spelledOut
import dev.handset.sim.SimPhone
import dev.handset.sim.SimSms
import dev.handset.sim.phones

/** The phone's messages by correspondent, as they are now. */
internal class Threads(phone: SimPhone) {
    class Thread(val number: String, val name: String) {
        val messages = mutableListOf<SimSms>()

        fun rowOf(sms: SimSms): Values = mapOf(
            "number" to number,
            "name" to name,
            "sender" to if (sms.from == null) "You" else name,
            "text" to sms.text,
        )
    }

    private val numbers = PhoneNumbers(phone.telephony.region())
    private val byNumber = numbers.Index<Thread>()
    private val byAddress = HashMap<String, Thread>()
    private val names = numbers.Index<String>().apply {
        for (contact in phone.state.contacts) contact.phones.forEach { add(it, contact.name) }
    }

    /** Oldest first. */
    private val messages = phone.state.sms.map { it to phone.timeOf(it.at) }.sortedBy { it.second }.map { it.first }

    init {
        for (sms in messages) threadOf(sms).messages += sms
    }

    /** The last message of each, newest first. */
    val latest: List<Values> by lazy {
        messages.asReversed().asSequence().map(::threadOf).distinct().map { it.rowOf(it.messages.last()) }.toList()
    }

    fun rows(number: String?): List<Values> {
        if (number == null) return messages.map { threadOf(it).rowOf(it) }
        val thread = byNumber[number] ?: return emptyList()
        return thread.messages.map { thread.rowOf(it) + ("number" to number) }
    }

    private fun threadOf(sms: SimSms): Thread {
        val address = sms.from ?: sms.to.orEmpty()
        return byAddress.getOrPut(address) {
            byNumber[address] ?: (spelledOut(address) ?: address).let { number ->
                Thread(number, names[address] ?: number).also { byNumber.add(address, it) }
            }
        }
    }
}

internal class MessageRows(private val phone: SimPhone) : Rows {
    override fun rows(where: Values) = phone.sms.threads.rows(where["number"])

    override fun add(row: Values) {
        val to = row.required("recipient")
        val contacts = phone.state.contacts
        val contact =
            contacts.find { it.name.equals(to, ignoreCase = true) } ?: contacts.singleOrNull { it.name.readsAs(to) }
        val number = dialled(contact?.phone ?: to) ?: throw AppError("$to is neither a number nor a contact.")
        row.required("text")
        if (!phone.sms.transmit(number, row.getValue("text"))) throw AppError("Not sent. There is no service.")
    }
}
