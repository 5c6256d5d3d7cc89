package search

// weights say what each kind of evidence is worth. They are fitted to the
// labelled queries in testdata, except held-out.tsv and fresh-3.tsv.
var weights = struct {
	// How far a word of the query is trusted.
	value float32 // the kind of a value, such as an image reference, or a flag
	name  float32 // a word that is probably a name
	place float32 // a word that says where to act
	show  float32 // a verb such as "show", which fits any read

	// How sure the mood is.
	guess float32 // that an unknown verb gives an order
	noun  float32 // that a query without a verb is a question

	// How closely two words match.
	inflected   float32 // a participle and its verb
	synonym     float32
	broader     float32
	verbSynonym float32

	// What a term is worth.
	common     float32 // before its rarity is added
	incidental float32 // the share left if no name, title or synonym has it

	// What a match is worth by its place. In an action's name or title it is 1.
	inDomain float32
	inAlias  float32
	inWords  float32
	first    float32 // the verb, at the start of one of the Words

	// The score for an action's words.
	cover   float32 // the terms that any of them match
	phrase  float32 // the phrase that is most fully said
	whole   float32 // the share of the query that one phrase explains
	pair    float32 // words in the same order
	titled  float32 // the share of the name or title that is said
	command float32 // the command line

	// The score for its domain.
	mention float32 // one of its names is said
	topical float32 // the terms that its names match
	object  float32 // it is the object
	holder  float32 // an unknown name may be one of its things
	app     float32 // so may an app's name
	niche   float32 // a penalty: it is for Swarm or Podman, and neither is meant

	// The score for grammar.
	verb          float32 // the verb of an order matches
	readVerb      float32 // the verb of a question matches
	objectInWords float32 // the object is in the action's words
	question      float32 // a penalty: it changes, and the query asks
	order         float32 // a penalty: it reads, and the query orders
	many          float32 // it lists, and the object is plural
	one           float32 // a penalty: it lists, and the object is singular
	namedOne      float32 // more of that, if the object is named
	plural        float32 // a plural is in the title too
	otherNumber   float32 // a penalty: the title has the other number

	// The score for what is likely.
	usual       float32
	usualDomain float32
	explained   float32 // a usual action explains the whole query
	harm        float32 // a penalty: it is destructive
}{
	value: 0.9, name: 0.6, place: 0.3, show: 0.45,
	guess: 0.5, noun: 0.25,
	inflected: 0.75, synonym: 0.6, broader: 0.5, verbSynonym: 0.7,
	common: 0.35, incidental: 0.85,
	inDomain: 0.55, inAlias: 0.5, inWords: 0.95, first: 1.2,
	cover: 5, phrase: 2.4, whole: 2.5, pair: 1, titled: 1.3, command: 15.65,
	mention: 4.6, topical: 0.5, object: 2.05, holder: 0.5, app: 3.85, niche: 3.3,
	verb: 1.7, readVerb: 1, objectInWords: 0.2, question: 5.9, order: 4.65, many: 3.3, one: 0.45, namedOne: 0.75, plural: 0.9, otherNumber: 1.45,
	usual: 1.35, usualDomain: 1.15, explained: 3, harm: 0.9,
}
