// What each lesson says. A step has its sentence and, if it asks for something, the reason for that.

import { translated } from "../../ui/i18n.js";

/** @type {Record<string, { title: string, about: string, steps: Record<string, string[]> }>} */
const english = {
  first: {
    title: "Your first pot",
    about: "The ranks, the draw and betting, from nothing.",
    steps: {
      yours: ["Poker is a contest between hands. A hand is five cards, and these five are yours."],
      high: [
        "Cards rise from 2 to 10, then J (jack), Q (queen), K (king) and A (ace). If nothing matches, the highest card wins. Pick the winner.",
        "Look for the highest card in each. The ace, A, beats the king, K.",
      ],
      pair: [
        "Yes. Two cards of the same number or letter are a pair, and any pair beats any high card. Which wins now?",
        "The two fours are a pair. Even a low pair beats an ace alone.",
      ],
      trips: [
        "Right. Two pair beats one pair, and three of a kind beats both. Which wins?",
        "Three fives are three of a kind, which beats even aces and kings.",
      ],
      flush: [
        "Five cards in a row are a straight. Five with the same symbol, or suit, are a flush, which is better still. Which wins?",
        "5-6-7-8-9 is a straight. The five hearts are a flush, and a flush is better.",
      ],
      ladder: [
        "These kinds of hand are called ranks, and the rarer wins. There is no need to learn them: tap any underlined word, anywhere, to see what it means.",
      ],
      draw: [
        "A turn of the game is called a hand too. Once in each, you may exchange cards for new ones. That is the draw. Keep your two kings: tap the other three, then press the button.",
        "The kings are your pair, so keep both. The 2, 5 and 9 do nothing for you: mark those three.",
      ],
      better: ["A third king! Your pair has become three of a kind."],
      showdown: [
        "At the end, the players show their cards. That is the showdown, and your three kings beat Steady's pair of queens.",
      ],
      chips: [
        "Now for the betting. You play for chips, which are only for fun. Your number of chips is under your name.",
      ],
      blinds: [
        "The chips that players put in make the pot, and the winner takes it. To start it off, two players must put in a little: the blinds.",
      ],
      raised: [
        "Steady has raised: he has put in more than you have. To stay in, you would have to match him.",
      ],
      fold: [
        "Your cards match nothing, so do not pay. Fold: give up this hand, and lose only your blind.",
        "With no pair you would lose most of the time. Good players fold often. Press Fold.",
      ],
      call: [
        "A new hand, and he raises again. A pair of jacks is worth playing. Call: match his chips, and stay in.",
        "A pair of jacks is too good to fold, and not good enough to raise again. Press Call.",
      ],
      again: [
        "Your turn to draw. You know what to do.",
        "Keep the two jacks, and mark the other three.",
      ],
      bet: [
        "Three jacks! Now comes the last betting. You could check, which is to pass for free. But with a hand this good, bet, and make him pay to see it.",
        "A check wins only what is already in the pot. You very likely have the better hand, so press Bet.",
      ],
      won: [
        "He called with a pair of aces, and the pot is yours. That is poker: fold bad hands, and bet good ones.",
      ],
    },
  },
  position: {
    title: "Position",
    about: "Why it pays to act last.",
    steps: {
      button: [
        "The D is the dealer button. It moves one seat clockwise every hand, and the two seats after it put in the blinds.",
      ],
      early: [
        "You are first to act, and any of the three behind you may have a better hand. A pair of fours is too little for that. What do you do?",
        "With three players still to act, someone usually has a higher pair. Fold.",
      ],
      late: [
        "Now the button is yours, and only the blinds are left. Play more hands from here, and come in with a raise: they may both fold.",
        "A call lets the blinds in cheaply, and a fold wastes a good pair. Raise.",
      ],
      last: [
        "From here on the button acts last. You see that Steady drew three cards before you choose your own. Keep your queens.",
        "Keep the pair of queens, and exchange the other three.",
      ],
      checked: [
        "He checks, so he probably has not improved. You have, to two pair. Use what your position has told you.",
        "His check says that he is weak, and a pair may still call you. Bet.",
      ],
      end: [
        "Acting last is called having position. Be choosy when many act after you, and bolder on the button.",
      ],
    },
  },
  odds: {
    title: "Pot odds",
    about: "When a call is worth its price.",
    steps: {
      chance: ["You hold four hearts. Draw one card, and you make a flush about one time in five."],
      price: [
        "A call costs 2, and the pot would then hold 16. So you need to win only one time in eight. That price is your pot odds.",
      ],
      call: [
        "You win about one time in five, and you need one in eight. What do you do?",
        "One in five is better than one in eight, so a call gains in the long run. You are not yet ahead, so just call.",
      ],
      draw: ["Draw to your flush.", "Keep the four hearts, and exchange only the nine of clubs."],
      missed: [
        "No heart. Bold bets and Steady calls. The price is still low, but how often can you win now?",
        "With no pair against two players you almost never win, so no price is low enough. Fold.",
      ],
      end: [
        "You lost, and you played it right. Judge a call by its price and your chance of winning, your equity, and never by how one hand came out.",
      ],
    },
  },
  draws: {
    title: "Reading the draw",
    about: "What the number of cards tells you.",
    steps: {
      three: [
        "You cannot see a rival's cards, but you can count how many they exchange. Three nearly always means one pair.",
      ],
      one: [
        "Two cards suggests three of a kind. One is two pair, or a try for a straight or flush. Draw to your own two pair.",
        "Keep both pairs, and exchange only the three of spades.",
      ],
      value: [
        "A pair improves fewer than three times in ten, so your two pair is usually best. He checks.",
        "You beat one pair, and one pair may call. Bet.",
      ],
      range: [
        "All the hands that a rival could have are called their range. Every bet and every draw narrows it.",
      ],
      pat: [
        "Careful raised you, and then drew no cards. That is standing pat, and it claims a straight or better.",
      ],
      believe: [
        "You drew three and still have one pair. She bets.",
        "One pair beats only a bluff, and she has shown nothing but strength. Fold.",
      ],
      end: ["She had the straight. Reading the draw saved you a bet."],
    },
  },
  bluffing: {
    title: "Bluffing",
    about: "Winning without the best hand.",
    steps: {
      missed: [
        "You tried for a flush, and missed. An eight is your highest card, so you can never win a showdown.",
      ],
      story: [
        "But Careful does not know that. She saw you raise and draw one, just as two pair would. She drew three, and checks.",
      ],
      bluff: [
        "A bluff is a bet that hopes a better hand will fold. This one risks 4 to win 8, so it need work only one time in three.",
        "If you check, you lose for certain. Bet.",
      ],
      worked: [
        "She folded a pair. Bluff with your worst hands, when your draw tells a story, and against players who can fold.",
      ],
      middle: [
        "Now you have a pair of nines, and she checks again. Would a worse hand call a bet? Would a better one fold?",
        "Worse hands would fold and better ones call, so a bet gains nothing. Check, and see who wins.",
      ],
      end: [
        "Bet strong hands to be called, which is betting for value. Bluff with hopeless ones. Check those in between.",
      ],
    },
  },
  nolimit: {
    title: "No limit",
    about: "Choosing how much to bet.",
    steps: {
      any: [
        "So far, bets have had set sizes: that is fixed limit. At no limit you may bet anything, up to all your chips, which is going all in.",
      ],
      raise: [
        "Think of a bet as a share of the pot. With three eights, choose Pot, and raise.",
        "Too little makes it cheap to outdraw you, and too much drives him away. Choose Pot, then press Raise to 6.",
      ],
      value: [
        "You both draw, and he checks. Half the pot to the whole pot is the usual bet. Bet the pot.",
        "You very likely have the best hand, so ask a good price. Choose Pot, then press Bet 12.",
      ],
      paid: ["His two pair paid 12 to see your hand. At fixed limit it would have paid 4."],
      huge: [
        "Bold goes all in. A call costs 198 for a pot of 400, so you must win half the time. You have one small pair.",
        "Only 2 of your chips are at stake. Do not risk 198 more on a small pair. Fold.",
      ],
      end: [
        "The bigger the bet, the better the hand that you need. Pot limit is the same game, except that no bet may be larger than the pot.",
      ],
    },
  },
  jacks: {
    title: "Jacks to open",
    about: "The old kitchen-table game.",
    steps: {
      ante: ["This game has no blinds. Everyone puts in one chip before the deal: the ante."],
      openers: [
        "The first bet, which opens the pot, needs a pair of jacks or better. Your tens will not do, so check. If all check, the cards are dealt again.",
      ],
      beaten: [
        "Steady opens, and Careful folds. What does the rule tell you about his hand?",
        "He must have jacks or better, so your tens are behind for certain. Fold.",
      ],
      open: ["Both check to you, and you have aces.", "Aces are the best pair, and may open. Bet."],
      draw: [
        "You may exchange up to three cards here, or four if you keep an ace.",
        "Keep both aces, and exchange the other three.",
      ],
      end: ["Two pair wins it. In this game, never call an opener with a pair below jacks."],
    },
  },
  deuces: {
    title: "Deuces wild",
    about: "Every two is any card you like.",
    steps: {
      wild: [
        "A deuce is a two, and here it is wild: it stands for whichever card is best. Yours is a third king.",
      ],
      pick: [
        "Count each two as the best card that it could be. Which wins?",
        "Two sevens and two deuces are four of a kind, which beats a flush.",
      ],
      raise: [
        "With four wild cards about, everyone's hands are better. Three of a kind is ordinary, but three kings are well worth playing.",
        "Three kings are a good hand even here. Raise.",
      ],
      draw: [
        "Now draw, and mind what you throw away.",
        "Never throw a deuce. Keep it with the two kings, and exchange the 4 and the 9.",
      ],
      end: [
        "Four kings. With wild cards there is even five of a kind, which is the best hand of all.",
      ],
    },
  },
  single: {
    title: "2-7 single draw",
    about: "The worst hand wins.",
    steps: {
      low: [
        "This is lowball: the lowest hand wins. Compare the highest cards first. Which wins?",
        "Look only at the top cards. An eight is lower than a ten, so that hand wins.",
      ],
      traps: [
        "Pairs, straights and flushes all count against you, and the ace is always high. Which wins?",
        "2-3-4-5-6 is a straight, which is very bad here. Even a jack beats it.",
      ],
      best: [
        "So the best hand is 7-5-4-3-2, which gives the game its name. You have four of those cards, and have raised.",
      ],
      draw: [
        "Which card spoils your hand?",
        "The king is your only high card. Exchange it, and keep the rest.",
      ],
      end: [
        "An eight low is strong. With one draw, stand pat on a ten or lower, and often on a jack.",
      ],
    },
  },
  triple: {
    title: "2-7 triple draw",
    about: "Three tries at the lowest hand.",
    steps: {
      three: [
        "The lowest hand wins, as in single draw, but there are three draws, with betting after each. Four low cards with a two are a fine start.",
        "One card from 7-5-4-3-2, the best hand of all, is worth a raise.",
      ],
      lead: [
        "You drew one and got a queen. But Careful drew two, so you are ahead. She checks.",
        "Whoever drew fewer cards is usually ahead, and should bet.",
      ],
      again: [
        "Two draws are left. A queen would seldom win here.",
        "Exchange the queen. With three draws, it usually takes an eight or a nine to win.",
      ],
      pat: [
        "An eight! You bet, now at twice the size, and she called and drew one. Your last draw.",
        "Your hand is made, and a new card would nearly always spoil it. Draw no cards.",
      ],
      end: [
        "Your eight beats her nine. Start with low cards, watch who draws fewer, and stop when you are made.",
      ],
    },
  },
  badugi: {
    title: "Badugi",
    about: "Four low cards in four suits.",
    steps: {
      four: [
        "You hold four cards, and want four different suits with no pair. That is a badugi. The lower top card wins, and the ace is low. Which wins?",
        "Both are badugis. An eight is lower than a jack.",
      ],
      counts: [
        "Of two cards with the same suit or number, only one counts, and more cards beat fewer. Which wins?",
        "The 3 and 4 are both spades, so that hand has only three cards. Any badugi beats it.",
      ],
      draw: [
        "There are three draws. You have two diamonds, and no club.",
        "Only one diamond counts, so keep the lower. Exchange the nine.",
      ],
      made: [
        "A club, and a seven badugi. Bold checks.",
        "This is a very strong hand. Make him pay for each draw: bet.",
      ],
      end: [
        "You stood pat twice and bet all the way. Three cards under a seven are a good start in this game.",
      ],
    },
  },
};

export const words = translated("lessons", english);
