package dev.handset.sim.browser

import dev.handset.device.LoadFailure
import dev.handset.schema.Doc
import dev.handset.schema.Within
import kotlinx.serialization.Serializable

@Serializable
data class SimPage(
    val html: String? = null,
    @Doc("The HTTP status that comes with the html.") @Within(200, 599) val status: Int = 200,
    @Doc("Where it sends the browser instead. It may be relative.") val redirect: String? = null,
    @Doc("How loading it fails.") val fails: LoadFailure? = null,
    @Doc("A file to download.") val file: SimDownload? = null,
) {
    /** What is wrong with it as the page at [url] of a phone file, if anything. It follows the page's place. */
    fun problemAt(url: String): String? = when {
        SimUrl.parse(url)?.takeIf { it.fragment == null } == null ->
            "must be an http or https URL with no fragment, such as https://shop.example/cart"
        listOfNotNull(
            html,
            redirect,
            fails,
            file,
        ).size != 1 -> "needs exactly one of html, redirect and fails, or a file"
        else -> null
    }
}

@Serializable
data class SimDownload(
    val text: String = "",
    @Doc("The name that the server gives it.") val name: String? = null,
    @Doc("Such as text/csv.") val type: String? = null,
)

/** One entry in a tab's history. [page] is its key among the phone's pages, or null for a page that was not found. */
@Serializable
data class SimVisit(
    val url: String,
    val page: String? = null,
    val document: Long = 0,
    val top: Int = 0,
    val edits: List<SimEdit> = emptyList(),
)

/** A field's new [value], or whether a box, an option or a `details` is [on]. */
@Serializable
data class SimEdit(val handle: Int, val value: String? = null, val on: Boolean? = null)
