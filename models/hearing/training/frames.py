"""The words that the training lines put around a call, a bet or a shout. Bars part the items of a list."""

BEFORE = {
    "en": """no, | no, | no, | no | sorry, | no, I said | I meant | no, it was | actually, | make that | nope, | I said
        | he said | you said | the call was | I have | I've got | I call | I bid | okay, | um, | er, | right, | well,
        | let's say | there's | I think | no way, | come on, | so | bluff, | challenge, | they called | that was""",
    "fr": """non, | non, | non, | non | pardon, | non, j'ai dit | je voulais dire | non, c'était | en fait, | plutôt
        | nan, | j'ai dit | il a dit | tu as dit | j'annonce | j'ai | il y a | je dis | euh, | bon, | alors, | allez,
        | ok, | je crois, | ben, | disons | menteur, | l'annonce était | moi je dis | c'est | je monte à""",
}
CORRECTING = 11
"""That many of `BEFORE`, from the first, open a correction."""
AFTER = {
    "en": """? Bluff! | ? Liar! | ? No way! | ? Show me. | ? I don't believe you. | ? Rubbish! | ? I doubt it.
        | ? Challenge! | , please. | , I reckon. | , he said. | , right? | . Your turn. | ? Really? | ? Nuts!""",
    "fr": """? Menteur ! | ? Menteuse ! | ? Tu mens ! | ? Tu bluffes ! | ? Fais voir. | ? Je ne te crois pas.
        | ? Bluff ! | ? Montre ! | , je pense. | , c'est ça ? | . À toi. | ? Vraiment ? | ? N'importe quoi !
        | , voilà.""",
}
DISOWNING = {
    "en": """I never said {}. | I didn't say {}. | Not {}. | It's not {}. | I don't have {}. | He hasn't got {}.
        | No, I had {}. | I had {}. | She had {} once. | Last time it was {}. | Yesterday I got {}. | Did he say {}?
        | Was it {}? | Is that {}? | Who called {}? | Have you got {}? | I only have {}. | Sorry, I've only got {}.
        | No, just {}. | Only {}. | {} is all I have. | {}, that's all. | I lied, I have {}. | Sorry, I have {}.
        | I wish I had {}. | If only it was {}. | I nearly said {}. | What beats {}? | I thought you had {}.
        | Remember my {}? | {} last round. | {} would be nice. | There can't be {}. | I needed {}. | Why {}?
        | Nobody has {}. | You can't have {}. | I should have said {}. | No, there's only {}. | {} was before.""",
    "fr": """Je n'ai jamais dit {}. | J'ai pas dit {}. | Pas {}. | C'est pas {}. | Je n'ai pas {}. | Il n'a pas {}.
        | Non, j'avais {}. | J'avais {}. | Elle avait {}. | Tu avais {}. | Hier j'ai eu {}. | Est-ce qu'il a dit {} ?
        | La dernière fois c'était {}. | Qui a dit {} ? | J'ai que {}. | Pardon, je n'ai que {}. | Non, juste {}.
        | Seulement {}. | {}, c'est tout. | J'ai menti, j'ai {}. | Désolé, j'ai {}. | Si j'avais {}. | Pourquoi {} ?
        | J'ai failli dire {}. | Qu'est-ce qui bat {} ? | Je croyais {}. | Tu te souviens, {} ? | {} tout à l'heure.
        | Il me faut {}. | Personne n'a {}. | J'aurais dû dire {}. | Non, il n'y a que {}. | Non, il avait {}.""",
}
AROUND_A_MOVE = {
    "en": """Okay, {}. | Um, {}. | Right, {}. | Well, {}. | No, {}. | {} then. | {}, please. | Fine, {}.
        | Sorry, {}.""",
    "fr": "Bon, {}. | Euh, {}. | Allez, {}. | Alors {}. | Non, {}. | {} alors. | Moi {}. | Ok, {}. | Pardon, {}.",
}
LARGE_AMOUNTS = {
    "en": """{} hundred | {} hundred | {} thousand | a hundred and {} | one hundred {} | {} fifty | {} and a half
        | {} million | zero""",
    "fr": "{} cent | {} cent | {} mille | cent {} | cent {} | mille | {} et demi | {} million | zéro",
}
LIKE_A_MOVE = {
    "en": """Call me tomorrow. | I'll call a taxi. | Good call. | Check the time. | Let me check that. | I bet he did.
        | You bet. | I bet it rains. | Fold the paper. | Don't fold. | Raise your glass. | Did you call? | I'm out of
        beer. | Your call. | Check your cards. | Are you going to fold? | I won't raise. | He always bluffs. | That's
        nuts. | I was bluffing. | What a liar he is. | Any more nuts? | It was a good bluff. | Is it a bluff?""",
    "fr": """Je suis là. | Je suis content. | Je suis pas sûr. | Ma parole. | Je me couche tôt. | Je passe demain.
        | La mise en scène. | Je parie que non. | Tu suis ? | Tu te couches ? | Je paie ma tournée. | Relance la
        musique. | Je suis d'accord. | Il a pris la parole. | Je ne suis pas. | Quel menteur celui-là. | Il bluffe
        toujours. | C'était du bluff. | Je bluffais. | On joue au menteur. | Je suis désolé.""",
}
OTHER_SOUNDS = {
    "en": {},
    "fr": {
        "huit": "'huite",
        "dix": "disse",
        "six": "sisse",
        "full": "foule | (full)",
        "flush": "floche | fleuche | (flush)",
        "kicker": "kikeur",
        "check": "tchèque | tchèque | (check)",
        "call": "colle | (call)",
        "fold": "faulde | (fold)",
        "bluff": "bleuf | bleuf",
        "nuts": "neutse | (nuts)",
    },
}
"""Spellings that make espeak-ng say a word as some players do, where by itself it has only one way.

In brackets, a word is said as in English.
"""
