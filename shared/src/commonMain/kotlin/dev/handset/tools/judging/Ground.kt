package dev.handset.tools.judging

import dev.handset.tools.stakes.Deed
import dev.handset.words.Words
import dev.handset.words.words

/** Why a touch asks, the most telling first. One that [isDoubt] is no evidence that the touch commits. */
internal enum class Ground(val why: Words, val isDoubt: Boolean = false) {
    Pays(words("ground_pays", "This may pay, and Handset cannot take that back.")),
    Sends(words("ground_sends", "This may send or publish something, and Handset cannot take that back.")),
    Deletes(words("ground_deletes", "This may delete something, and Handset cannot bring that back.")),
    Binds(words("ground_binds", "By its name, this does something that Handset may not be able to undo.")),
    Permits(words("ground_permits", "This may give an app a permission, or install or remove one.")),
    Amount(words("ground_amount", "The page shows an amount of money, and this may pay it.")),
    WaitingText(words("ground_waiting_text", "Text waits in a field, and this may send it.")),
    GraveQuestion(words("ground_grave_question", "This answers a question about paying, sending or deleting.")),
    Declared(words("ground_declared", "The agent says that this pays, sends or deletes.")),
    Keyboard(words("ground_keyboard", "Handset cannot tell which key this is, and it may type or send.")),
    Unreadable(words("ground_unreadable", "Handset cannot read what is there, so this may do anything.")),

    Prices(words("ground_prices", "The page shows prices, and Handset cannot tell whether this buys."), true),
    FilledForm(words("ground_filled_form", "Handset cannot tell whether this sends what was typed."), true),
    UnknownQuestion(words("ground_unknown_question", "Handset cannot tell what this answer agrees to."), true),
    OnNotification(words("ground_on_notification", "Such a button may approve, unlock or answer at once."), true),
    UnderDeed(words("ground_under_deed", "The page is for paying or sending, and this may do that."), true),
    SwipedRow(words("ground_swiped_row", "A swipe across a row deletes it in some apps."), true),
    Unnamed(words("ground_unnamed", "This control has no name, so Handset cannot tell what it does."), true),
}

internal val Deed.ground
    get() = when (this) {
        Deed.Pay -> Ground.Pays
        Deed.Send -> Ground.Sends
        Deed.Delete -> Ground.Deletes
        Deed.Other -> Ground.Binds
    }
