package dev.handset.memory

/** How many characters of memories a prompt holds, with their ids. */
const val PROMPT_ROOM = 1500

private val Memory.line get() = "#$id $text\n"

/** The place of each, in the same order. The last get the room, since the person has asked for them latest. */
fun List<Memory>.places(): Map<Memory, MemoryPlace> {
    var room = PROMPT_ROOM
    val byId = asReversed().associate { memory ->
        memory.id to when {
            memory.isPrivate -> MemoryPlace.Private
            memory.line.length > room -> MemoryPlace.Overflow
            else -> MemoryPlace.Prompt.also { room -= memory.line.length }
        }
    }
    return associateWith { byId.getValue(it.id) }
}

/**
 * What a conversation is told. It counts none of the others, so that saving one more private fact
 * does not change it.
 */
internal fun List<Memory>.forPrompt(canSearch: Boolean): String {
    val places = places()
    val shown = filter { places[it] == MemoryPlace.Prompt }.joinToString("") { it.line }
    val hints = listOfNotNull(
        "Older ones did not fit here.".takeIf { MemoryPlace.Overflow in places.values },
        "Private facts, such as addresses and who people are, are remembered too."
            .takeIf { MemoryPlace.Private in places.values },
    )
    if (!canSearch || hints.isEmpty()) return shown.trim()
    return shown + hints.joinToString(" ", postfix = " memory_search has them.")
}
