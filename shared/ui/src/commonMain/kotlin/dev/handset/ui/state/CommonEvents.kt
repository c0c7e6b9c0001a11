package dev.handset.ui.state

import dev.handset.capability.Need

/** Leads to another screen. Every screen's sink takes these. */
sealed interface NavigationEvent :
    AccountEvent,
    ActivityEvent,
    AgainEvent,
    ChatEvent,
    DrawerEvent,
    ExtensionsEvent,
    GrantsEvent,
    HomeEvent,
    MemoryEvent,
    NotesEvent,
    OffLimitsEvent,
    OcrEvent,
    ProviderEvent,
    RemindersEvent,
    RulesEvent,
    SettingsEvent,
    SetupEvent {
    data object Back : NavigationEvent

    data class Go(val place: Destination) : NavigationEvent

    /** With no [id], a new conversation, which sends [prompt] if there is one. */
    data class OpenChat(val id: String? = null, val prompt: String? = null) : NavigationEvent
}

/** Sees to something that is not granted, from any screen that tells of it. */
sealed interface NeedEvent :
    CardEvent,
    RulesEvent,
    SettingsEvent {
    data class Meet(val need: Need) : NeedEvent

    data object OpenAppInfo : NeedEvent
}

/** A card shows in a conversation, or floats over another app. */
sealed interface CardEvent :
    ChatEvent,
    OverlayEvent {
    data class Answered<T>(val card: Card<T>, val answer: T) : CardEvent {
        fun deliver() = card.answer(answer)
    }

    data object StopTask : CardEvent
}

/** From what lies around each surface of the app. */
sealed interface GuardEvent {
    data object DismissProblem : GuardEvent

    data class FollowLink(val url: String) : GuardEvent
}
