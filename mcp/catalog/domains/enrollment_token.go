package domains

var enrollmentToken = Domain{
	Name:  "enrollment_token",
	Title: "Tokens with which agents register themselves",
	Words: "agent token, registration token, bootstrap token, self-enrollment",
	Names: []Name{{Param: "id", List: "enrollment_token.list", Field: "name"}},
	Actions: []Action{
		{
			ID: "enrollment_token.list", Kind: Read, Title: "List enrollment tokens",
			Usage:   "Shows each token's useCount against its maxUses, and the environment that it is tied to, if any. The tokens themselves are not included; enrollment_token.secret returns one.",
			Words:   "which agent tokens exist, unused enrollment tokens, how many hosts enrolled, uses left",
			Related: []string{"enrollment_token.secret", "enrollment_token.create", "enrollment_token.delete"},
			Ops:     []string{"list-enrollment-tokens"},
			Summary: "id name useCount maxUses environmentName lastUsedAt createdAt",
		},
		{
			ID: "enrollment_token.create", Kind: Write, Title: "Create an enrollment token",
			Usage: "Returns a token that lets whoever holds it add hosts to this Arcane, by starting an agent with it. Set maxUses to the number of hosts that you expect. " +
				"For one host that already has an environment, environment.deployment gives a ready command instead.",
			Words:   "enroll many hosts, auto register agents, token for cloud-init or ansible, provision a fleet",
			Related: []string{"environment.deployment", "environment.list", "enrollment_token.delete"},
			Ops:     []string{"create-enrollment-token"},
			Secret:  true,
		},
		{
			ID: "enrollment_token.secret", Kind: Read, Title: "Show an enrollment token",
			Usage:   "Returns the token itself, to set up one more agent with it. Check in enrollment_token.list that it has uses left.",
			Words:   "reveal enrollment token, copy agent token again, lost registration token, token value",
			Related: []string{"enrollment_token.list", "enrollment_token.create"},
			Ops:     []string{"get-enrollment-token-secret"},
			Secret:  true,
		},
		{
			ID: "enrollment_token.delete", Kind: Destructive, Title: "Revoke an enrollment token",
			Usage:   "No agent can enroll with the token afterwards. To remove a host that has already enrolled, use environment.delete.",
			Words:   "revoke agent token, leaked enrollment token, stop new hosts from joining, invalidate registration token",
			Related: []string{"enrollment_token.list", "environment.delete"},
			Ops:     []string{"delete-enrollment-token"},
		},
	},
}
