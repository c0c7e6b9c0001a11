package dev.handset.tools.screen

import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Node
import dev.handset.device.ScreenTree

/** What the screen tools make of a tree, for code that records and replays screens. */
class TreeFacts(tree: ScreenTree, ownPackage: String) {
    private val screen = Screen(MAIN_DISPLAY, tree, ownPackage, previous = null)

    /** One for each line of its listing, in that order. */
    val listedNodes: List<Node> get() = screen.inListingOrder.map { it.node }

    /** Whether a screenshot is likely to show text that the tree does not have. */
    val mayHideText: Boolean get() = screen.isBlank || screen.textlessArea()?.kind?.isBackdrop == false

    /** Whether a screenshot shows another page around it. */
    val isDialog: Boolean get() = screen.tree.frontApp?.let(screen::isDialog) == true
}
