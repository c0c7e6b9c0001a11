package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.multiple
import com.github.ajalt.clikt.parameters.arguments.optional
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.options.switch
import com.github.ajalt.clikt.parameters.types.choice
import dev.handset.capability.Group
import dev.handset.memory.Memory
import dev.handset.memory.MemoryPlace
import dev.handset.memory.PROMPT_ROOM
import dev.handset.memory.identifyingIn
import dev.handset.memory.places
import dev.handset.schema.BadInput
import dev.handset.words.onOneLine
import kotlinx.coroutines.runBlocking
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable
import kotlin.time.Instant

/** It does not take the home's lock, so that it works beside a running chat or window. */
class MemoryCommand(surroundings: Surroundings) :
    Command("memory", "List, add, edit or delete what Handset remembers of you.", surroundings) {
    private val action by argument("ACTION", help = "list, add TEXT, edit ID [TEXT], or delete ID… or all")
        .choice("list", "add", "edit", "delete").optional()
    private val rest by argument("ID_OR_TEXT").multiple()
    private val isPrivate by option(help = "With add or edit: keep it out of the prompt, or no longer")
        .switch("--private" to true, "--no-private" to false)
    private val homeFolder by homeOption()
    private val json by jsonOption()

    private val home by lazy { homeAt(homeFolder) }
    private val book get() = home.memories

    @Serializable
    private class Shown(
        val id: Int,
        val text: String,
        val private: Boolean,
        val place: MemoryPlace,
        val source: String,
        val session: String?,
        val savedAt: Instant,
    )

    override fun run() = runBlocking {
        if (isPrivate != null && action != "add" && action != "edit") {
            throw BadInput("--private and --no-private go with add or edit.")
        }
        when (action) {
            "add" -> save(rest.joinToString(" ").ifEmpty { throw BadInput("Say what: handset memory add TEXT.") })
            "edit" -> edit()
            "delete" -> delete()
            else -> list()
        }
    }

    private fun list() {
        if (rest.isNotEmpty()) throw BadInput("handset memory list takes no argument.")
        val all = shown(book.all())
        if (json) return terminal.json(all)
        terminal.line(if (all.isEmpty()) "There are no memories." else tableOf(all))
        if (all.any { it.place == MemoryPlace.Overflow }) {
            terminal.note("The prompt holds $PROMPT_ROOM characters. The model finds the overflow only by a search.")
        }
        if (Group.Memory in home.loadSettings().groupsOff) terminal.note("The memory tools are switched off.")
    }

    private suspend fun edit() {
        if (rest.size < if (isPrivate == null) 2 else 1) throw BadInput("Say how: handset memory edit ID TEXT.")
        val old = memoryAt(rest.first())
        save(rest.drop(1).joinToString(" ").ifEmpty { old.text }, old.id)
    }

    private suspend fun save(text: String, replaces: Int? = null) {
        if (isPrivate == false && identifyingIn(text) != null) {
            throw BadInput("These words may identify or locate someone, so they can only be private.")
        }
        home.create()
        val saved = shown(listOf(book.write(text, isPrivate, replaces)))
        if (json) terminal.json(saved.single()) else terminal.line(tableOf(saved))
    }

    /** One wrong id deletes nothing. */
    private suspend fun delete() {
        if (rest.isEmpty()) throw BadInput("Say which: handset memory delete ID, or all.")
        val chosen = shown(if (rest == listOf("all")) book.all() else rest.map(::memoryAt).distinct())
        if (chosen.isNotEmpty()) book.delete(chosen.map { it.id }.toSet())
        if (json) return terminal.json(mapOf("deleted" to chosen))
        terminal.line(if (chosen.isEmpty()) "There were no memories." else "Deleted:\n${tableOf(chosen)}")
    }

    private fun memoryAt(id: String) = id.removePrefix("#").toIntOrNull()?.let(book::find)
        ?: throw BadInput("There is no memory \"$id\". handset memory lists their ids.")

    private fun shown(some: List<Memory>): List<Shown> {
        val places = book.all().places()
        return some.map {
            val source = if (it.conversation == null) "person" else "conversation"
            Shown(it.id, it.text, it.isPrivate, places[it] ?: MemoryPlace.Private, source, it.conversation, it.savedAt)
        }
    }

    private fun tableOf(memories: List<Shown>): String {
        val rows = memories.map {
            val date = it.savedAt.toLocalDateTime(TimeZone.currentSystemDefault()).date
            listOf("${it.id}", it.place.name.lowercase(), "$date", it.session ?: "you", it.text).map(::onOneLine)
        }
        return table(listOf(listOf("ID", "PLACE", "SAVED", "SOURCE", "MEMORY")) + rows)
    }
}
