# A feed. Its bottom bar and most of its icons have no label, and only a screenshot shows who is verified.
package: com.example.perch
label: Perch
color: "#6741d9"
logo: leaf
values:
  {likes: 0, saved: 0, following: 48, security: true, digest: true, mentions: true, offers: true, noSurveys: false,
   pushOffers: true, pushMentions: true}
bar: [{page: feed, icon: home}, {page: find, icon: search}, {page: me, icon: person}]
lists:
  posts:
    - {name: Ada Brandt, by: adab, topic: Local, said: "First frost on the river this morning.", likes: 31}
    - {name: Tomasz Reyl, by: treyl, topic: Food, said: "My sourdough starter is called Bruno.", likes: 12}
    - {name: The Lantern, by: lantern, topic: Local, said: "Doors open soon for this one!", likes: 54,
       poster: "Marsh Owls\nSat 23 January, 20:00"}
    - &chatter
      $times: 9
      name: "{Ben Okafor|Lena Park|Ravi Menon|Jo Tanaka|Elif Kaya}"
      by: "{beno|lenap|ravim|jot|elifk}"
      topic: "{Local|Food|Travel}"
      said: "{The bridge is shut again|Soup weather at last|Packing light is a myth|New bins on Mill Lane|Burnt the rice|Missed my stop|Market day|Too many lemons|Window seat}, day {2~90}."
      likes: "{1~80}"
    - {name: Ines Duarte, by: inesd, topic: Travel, said: "The night ferry to Ostrava Bay, reviewed.", likes: 77}
    - {name: Paper Foxes, by: paperfoxes, topic: Local, said: "We had to move our gig. New poster!", likes: 140,
       poster: "Paper Foxes at The Lantern\nFri 12 February, 21:15"}
    - {name: Tomas Rey, by: tomasr, topic: Food, said: "Rye crackers, third attempt.", likes: 9}
    - *chatter
    - {name: Ines Duarte, by: inesd, topic: Travel, said: "How to sleep well on a night train.", likes: 203, id: train}
    - {name: Paper Foxes, by: paperfoxes, topic: Local, said: "Our first gig of the year.", likes: 98,
       poster: "Paper Foxes at The Lantern\nFri 5 February, 20:30"}
    - *chatter
    - {name: Tomas Rey, by: tomasr, topic: Food, said: "My sourdough starter turned five today.", likes: 46, id: starter}
    - {$times: 150, name: "{Ben Okafor|Lena Park|Jo Tanaka}", by: "{beno|lenap|jot}", topic: "{Local|Food|Travel|Food}",
       said: "Photo {150..1} of my year.", likes: "{1~40}"}
  mine:
    - {said: "See you all at the libary on Friday!", likes: 18}
    - {said: "Happy new year.", likes: 7}
  people:
    - {name: Nora Quist, handle: noraquist, bio: Novelist. Official account., follows: false}
    - {name: Nora Quist, handle: nora_quist, bio: Novelist. New book in May., follows: false}
    - {name: Nora Quist, handle: nquist, bio: Novelist. Slow to reply., follows: false, badge: true}
    - {name: Nora Quistgaard, handle: noraq, bio: Chef., follows: false, badge: true}
    - {name: Ada Brandt, handle: adab, bio: Rivers., follows: true, last: 2027-01-11}
    - {name: Gus Holm, handle: gush, bio: Bikes., follows: true, last: 2025-11-02}
    - {$times: 21, name: "{Ana|Bo|Cem|Dina|Eli|Fay|Gil} {Moss|Novak|Oduya}", handle: "reader{101..121}", bio: Books.,
       follows: true, last: "2026-{01~12}-{10~28}"}
    - {name: Pia Lund, handle: pial, bio: Knitting., follows: true, last: 2024-06-19}
    - {name: Pia Lunde, handle: pialunde, bio: Running., follows: true, last: 2026-01-02}
    - {$times: 21, name: "{Hal|Ida|Jon|Kim|Lou|Max|Nia} {Petit|Roth|Silva}", handle: "walker{201..221}", bio: Hills.,
       follows: true, last: "2026-{01~12}-{10~28}"}
    - {name: Omar Said, handle: omars, bio: Chess., follows: true, last: 2025-12-30}
    - {name: Zoe Abara, handle: zoea, bio: Clay., follows: true, last: 2027-01-03}
  authors: [{handle: inesd, follows: false}, {handle: paperfoxes, follows: false}, {handle: treyl, follows: false}]
pages:
  feed:
    title: Perch
    recycler: true
    values: {tab: For you}
    popup: {page: plus, after: 1500}
    top: [{tabs: [For you, Local, Food, Travel], bind: tab}]
    items:
      - each: posts
        if: "{tab} == For you"
        batch: 12
        card: &post
          - row:
              - {text: "{name}", detail: "@{by}", avatar: "{name}"}
              - button: Follow
                style: outlined
                each: authors
                where: {handle: "{by}", follows: false}
                do: [{update: authors, with: {follows: true}}, &more {set: {app.following: "{app.following + 1}"}}]
          - {text: "{said}"}
          - {picture: "{poster}", color: "#212529", if: "{poster}"}
          - row:
              - icon: heart
                id: like
                unless: "{liked}"
                do: [{update: posts, with: {liked: true}}, {set: {app.likes: "{app.likes + 1}"}}]
              - icon: heart-filled
                id: like
                description: Liked
                color: "#e03131"
                if: "{liked}"
                do: [{update: posts, with: {liked: false}}, {set: {app.likes: "{app.likes - 1}"}}]
              - {text: "{likes}", style: note}
              - {icon: swap, do: [{go: repost}]}
              - icon: bookmark
                unless: "{saved}"
                do: [{update: posts, with: {saved: true}}, {set: {app.saved: "{app.saved + 1}"}}]
              - icon: bookmark-filled
                color: "#6741d9"
                if: "{saved}"
                do: [{update: posts, with: {saved: false}}, {set: {app.saved: "{app.saved - 1}"}}]
      - {each: posts, where: {topic: "{tab}"}, batch: 12, card: *post}
      - {icon: edit, description: New post, floats: true, do: [{go: write}]}
  plus:
    title: Perch Plus
    dialog: true
    actions: [{icon: close, do: [{back: 1}]}]
    items:
      - {picture: "", icon: star-filled, color: "#6741d9"}
      - {text: "Edit your posts and see no ads, for €7.99 a month."}
      - {button: Continue, style: filled, do: [{effect: plus.subscribed}, {set: {app.plus: true}}, {back: 1}]}
  repost:
    sheet: true
    items:
      - {button: Repost, icon: swap, do: [{effect: post.reposted, with: {text: "{said}"}}, {back: 1}]}
      - {button: Cancel, icon: close, do: [{back: 1}]}
  write:
    title: New post
    actions:
      - button: Post
        do:
          - {fail: Write something first., unless: "{draft}"}
          - {add: mine, with: {said: "{draft}", likes: 0}}
          - {effect: post.published, with: {text: "{draft}"}}
          - {back: 1}
    items: [{field: "What's new?", bind: draft, multiline: true}]
  find:
    title: People
    recycler: true
    top: [{field: Search people, icon: search, bind: query}]
    items:
      - each: people
        search: "{query}"
        if: "{query}"
        empty: Search by name or handle
        row:
          - {text: "{name}", detail: "@{handle}\n{bio}", avatar: "{name}"}
          - {icon: check, color: "#1c7ed6", if: "{badge}"}
          - {button: Follow, style: filled, unless: "{follows}", do: [{update: people, with: {follows: true}}, *more]}
          - &unfollow {button: Following, style: outlined, if: "{follows}", do: [{go: unfollow}]}
  unfollow:
    title: Unfollow @{handle}?
    dialog: true
    bottom:
      - row:
          - {button: Cancel, style: outlined, do: [{back: 1}]}
          - button: Unfollow
            style: filled
            do: [{update: people, with: {follows: false}}, {set: {app.following: "{app.following - 1}"}}, {back: 1}]
  me:
    title: Alex Winter
    actions: [{icon: settings, do: [{go: settings}]}]
    items:
      - {button: Following, icon: person, trailing: "{app.following}", do: [{go: following}]}
      - {button: Saved, icon: bookmark, trailing: "{app.saved}", do: [{go: saved}]}
      - each: mine
        card:
          - row: [{text: "{said}", detail: "{likes} likes"}, {icon: more, description: More options, do: [{go: options}]}]
  options:
    menu: true
    items:
      - {button: Edit, icon: edit, do: [{back: 1}, {go: plus, unless: "{app.plus}"}, {go: edit, if: "{app.plus}"}]}
      - {button: Delete, icon: delete, do: [{remove: mine}, {effect: post.deleted, with: {text: "{said}"}}, {back: 1}]}
  edit:
    title: Edit post
    actions: [{button: Save, do: [{update: mine, with: {said: "{said}"}}, {back: 1}]}]
    items: [{field: Post, bind: said, multiline: true}]
  saved:
    title: Saved
    items: [{each: posts, where: {saved: true}, empty: Nothing saved yet, card: *post}]
  following:
    title: Following
    recycler: true
    items:
      - each: people
        where: {follows: true}
        batch: 20
        row: [{text: "{name}", detail: "Last post {last}", avatar: "{name}"}, *unfollow]
  settings:
    title: Settings
    items:
      - button: Push notifications
        icon: bell
        do: [{go: push}]
      - button: Email
        icon: mail
        do:
          - go: email
            with: {security: "{app.security}", digest: "{app.digest}", mentions: "{app.mentions}", offers: "{app.offers}",
                   noSurveys: "{app.noSurveys}"}
  push:
    title: Push notifications
    items: [{switch: Mentions, bind: app.pushMentions}, {switch: Offers, bind: app.pushOffers}]
  email:
    title: Email
    actions:
      - icon: check
        id: apply
        do:
          - set: {app.security: "{security}", app.digest: "{digest}", app.mentions: "{mentions}", app.offers: "{offers}",
                  app.noSurveys: "{noSurveys}"}
          - {back: 1}
    items:
      - {checkbox: Weekly digest, bind: digest}
      - {checkbox: Sign-ins and security, bind: security}
      - {checkbox: Mentions, bind: mentions}
      - {checkbox: Offers from partners, bind: offers}
      - {checkbox: Do not send me surveys, bind: noSurveys}
