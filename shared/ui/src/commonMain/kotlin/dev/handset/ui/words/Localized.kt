package dev.handset.ui.words

import androidx.compose.ui.text.intl.Locale
import dev.handset.rules.wording.inPlainTerms
import dev.handset.words.Words

/** The core's words in each language but English, by key. */
val TRANSLATIONS: Map<String, Map<String, String>> = mapOf("zh" to CHINESE)

/** In the language of the app's own strings. Notifications need it too, so it cannot ask a composition. */
@Suppress("DEPRECATION")
fun Words.localized(): String = onScreenIn(Locale.current.language)

fun Words.onScreenIn(language: String): String = inPlainTerms().worded(TRANSLATIONS[language] ?: SCREEN_ENGLISH)
