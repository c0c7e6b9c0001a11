package dev.handset.words

/** For the start of a sentence. Only the English changes, and never a name. */
fun Words.capitalised(): Words = withFirstLetter(Char::uppercaseChar)

/** For the middle of a sentence. */
fun Words.uncapitalised(): Words = withFirstLetter(Char::lowercaseChar)

private fun Words.withFirstLetter(change: (Char) -> Char): Words {
    if (key == null) return this
    val leading = args.keys.find { template.startsWith("{$it}") }
        ?: return copy(template = template.replaceFirstChar(change))
    return copy(args = args + (leading to args.getValue(leading).withFirstLetter(change)))
}

/** Applies [change] to each argument at any depth, and then to the whole. */
fun Words.reworded(change: (Words) -> Words): Words =
    change(if (args.isEmpty()) this else copy(args = args.mapValues { it.value.reworded(change) }))
