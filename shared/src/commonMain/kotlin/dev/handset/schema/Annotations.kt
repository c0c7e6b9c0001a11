package dev.handset.schema

import kotlinx.serialization.SerialInfo

/** What a field means, for the model or for the author of a file. */
@SerialInfo
@Target(AnnotationTarget.PROPERTY)
annotation class Doc(val text: String)

/** The inclusive range of a number. */
@SerialInfo
@Target(AnnotationTarget.PROPERTY)
annotation class Within(val min: Int, val max: Int)

/** The inclusive range of a text's length in characters, or of a list's size. */
@SerialInfo
@Target(AnnotationTarget.PROPERTY)
annotation class Length(val min: Int, val max: Int)

/** A text that matches [regex] in full. [expected] completes the sentence "It must be …". */
@SerialInfo
@Target(AnnotationTarget.PROPERTY)
annotation class Matches(val regex: String, val expected: String)

/** A text of this [form], in any of its spellings. */
@SerialInfo
@Target(AnnotationTarget.PROPERTY)
annotation class Written(val form: Form)

/** Its keys are left out of the schema, because another tool's has them. They are checked all the same. */
@SerialInfo
@Target(AnnotationTarget.PROPERTY)
annotation class SpeltOutElsewhere

/** A model is not told of it, since only Handset and people write it. It is checked all the same. */
@SerialInfo
@Target(AnnotationTarget.PROPERTY)
annotation class OnlyInFiles

/** It may be written short: a list as its one item, and an object as the value of its first key. */
@SerialInfo
@Target(AnnotationTarget.PROPERTY)
annotation class MayBeShort

/** An object of one of several [kinds]. Each lists its keys, the first of which names it. `key?` is optional. */
@SerialInfo
@Target(AnnotationTarget.CLASS)
annotation class OneKindOf(vararg val kinds: String)

/** Where a class of a sealed type stands among the others in its schema. One without this comes last. */
@SerialInfo
@Target(AnnotationTarget.CLASS)
annotation class Ranked(val rank: Int)

/** A text that is one of [choices], for a type that is put together at run time. */
internal annotation class OneOf(val choices: Array<String>)

internal inline fun <reified T> List<Annotation>.find(): T? = firstOrNull { it is T } as T?
