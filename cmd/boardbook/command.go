package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// A command's arguments and flags complete by their placeholders: see [complete].
// A flag whose placeholder is like "go|ipynb" admits only those words.
type command struct{ *cobra.Command }

// newCommand makes a command from a usage such as "run LESSON [CELL]". The first
// line of help stands for it in the list of commands.
func newCommand(usage, help string) command {
	summary, _, _ := strings.Cut(help, "\n")
	placeholders := strings.Fields(usage)[1:]
	return command{&cobra.Command{
		Use: usage, Short: summary, Long: help, Version: version(),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > len(placeholders) {
				return fmt.Errorf("unexpected argument %q", args[len(placeholders)])
			}
			if next := optional(placeholders, len(args)); next != "" && next[0] != '[' {
				return fmt.Errorf("%s is missing", next)
			}
			return nil
		},
		ValidArgsFunction: func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			return complete(cmd, strings.Trim(optional(placeholders, len(args)), "[]"), args)
		},
	}}
}

// does sets what the command does.
func (c command) does(run func(ctx context.Context, args []string) error) command {
	c.RunE = func(cmd *cobra.Command, args []string) error {
		cmd.SilenceErrors = true // the call is accepted, so errors need no explaining
		return run(cmd.Context(), args)
	}
	return c
}

// flag adds a flag that sets text, whose present value is the default. Subcommands inherit it.
func (c command) flag(text *string, name, placeholder, help string) {
	c.PersistentFlags().Var(value{text, placeholder}, name, help)
	cobra.CheckErr(c.RegisterFlagCompletionFunc(name, func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		return complete(cmd, placeholder, args)
	}))
}

// required adds a flag that must be given. (Cobra's own required flags would be
// offered among the lessons.)
func (c command) required(text *string, name, placeholder, help string) {
	c.flag(text, name, placeholder, help)
	c.Use += " --" + name + " " + placeholder
	c.Args = cobra.MatchAll(c.Args, func(*cobra.Command, []string) error {
		if !c.Flags().Changed(name) {
			return fmt.Errorf("--%s %s is missing", name, placeholder)
		}
		return nil
	})
}

// toggle adds a flag that needs no value. Unlike Cobra's, it takes yes and no too.
func (c command) toggle(on *bool, name, help string) {
	c.Flags().BoolFunc(name, help, func(word string) error {
		*on = slices.Contains([]string{"true", "yes", "1"}, strings.ToLower(word))
		return admit("true|false|yes|no|1|0", strings.ToLower(word))
	})
}

// A value is a flag's text. Help shows its Type after the flag's name.
type value struct {
	text        *string
	placeholder string
}

func (v value) String() string        { return *v.text }
func (v value) Type() string          { return v.placeholder }
func (v value) Set(word string) error { *v.text = word; return admit(v.placeholder, word) }

func admit(placeholder, word string) error {
	if words := strings.Split(placeholder, "|"); len(words) > 1 && !slices.Contains(words, word) {
		return fmt.Errorf("choose one of: %s", strings.Join(words, ", "))
	}
	return nil
}

// optional returns args[i], or "" if there is none.
func optional(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return ""
}
