snap = Bataille
shouted-first = { $name } a crié avant tout le monde.
